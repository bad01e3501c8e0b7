// What emcc's JavaScript defines, for the type checker.
declare function createEngine(settings: object): unknown;
declare function createCompiler(settings: object): unknown;

interface Emscripten {
    HEAPU8: Uint8Array;
    HEAPU32: Uint32Array;
    FS: any;
    GL: any;
    _malloc(size: number): number;
    _free(address: number): void;
    _web_call(request: number): number;
    _web_compile(stage: number, isEs: number, toEs: number, texts: number, size: number): number;
    lengthBytesUTF8(text: string): number;
    stringToUTF8(text: string, address: number, size: number): void;
    UTF8ToString(address: number): string;
}

// This TypeScript is older than it.
declare const OffscreenCanvas: any;

// For imports.js.
declare const LibraryManager: {library: object};
declare const Module: {host: typeof host};
declare function mergeInto(library: object, functions: object): void;
