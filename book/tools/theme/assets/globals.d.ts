// What other scripts define, for the type checker.
declare const katex: {
    render(formula: string, into: Element, options: {displayMode: boolean}): void;
};

// From search_index.py.
interface Section { url: string; page: string; heading: string; prose: string; code: string }
declare const searchIndex: Section[];
