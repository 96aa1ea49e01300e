// What miniquad's gl.js and sapp_jsutils.js define. The build puts them in front of our script.

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  focus(hasFocus: boolean): void;
}

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, Function> };
declare const plugins: unknown[];
declare var wasm_exports: GameExports;
declare var wasm_memory: WebAssembly.Memory;
declare var animation_frame_timeout: number;
declare function register_plugins(plugins: unknown[]): void;
/** Gives a value a handle that Rust can hold. */
declare function js_object(value: unknown): number;
declare function get_js_object(handle: number): string;

/** The program's file name, which the build fills in. */
declare const PROGRAM: string;
