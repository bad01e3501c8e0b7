// What the engine gives, and what other scripts define, for the type checker.

type Texts = Record<string, string>; // by path

interface Param {
    name: string; help: string; value: number; default: number; min: number; max: number;
    whole: boolean; fault: boolean; step?: number; restarts?: boolean; names?: string[];
}

interface Lesson {
    controls: string | null; renderer: string | null; params: Param[]; lastFrame: number;
    wipe: number; hasCamera: boolean; takesDrags: boolean; takesWalks: boolean;
}

interface Target { key: string; pass: string; name: string; thumbnail: ImageData | null }

interface Drawn {
    frame: number; cpu: ImageData | null; gl: ImageData | null; targets: Target[];
    notes: string; glTrouble: string | null;
}

interface Input {
    turn: number[]; zoom: number; walk: number[]; pointer: number[];
    pressed: boolean; held: boolean; alternate: boolean; action: boolean;
}

// Who a playback tells. It has settled once it has drawn a frame after a start or an edit.
interface Audience {
    onStart(lesson: Lesson): void;
    onParams(params: Param[]): void;
    onFrame(drawn: Drawn): void;
    onSettled(): void | Promise<void>;
    onBusy(isBusy: boolean): void;
    onTrouble(message: string): void;
    takeInput?(): Input;
}

interface Step { file: string; line: number; name: string; value: (number | boolean | null)[] }

interface PassHistory {
    text: string;
    fragments: {outcome: string; steps: Step[]; vertices: {steps: Step[]}[]}[];
}

// Words under one line of the editor.
interface Remark { file: string; line: number; text: string }

// From book/exercises/page.py. A check has `verify`, or else `key` and `settings`.
interface Check {
    name: string; points: number;
    verify: string[]; onlyPass: string | null; key?: string; settings: Record<string, number>;
}

interface Exercise {
    title: string; words: string[]; path: string; blank: string; given: Texts; checks: Check[];
    rules: {extension: string; disguise: string; macroLine: string};
}

// Whatever runs on a page. Only one does at a time.
interface Runner { stop(): void }

declare const VERSION: string;
declare const CodeMirror: any;

// This TypeScript is older than these.
declare const CompressionStream: any;
declare const DecompressionStream: any;
