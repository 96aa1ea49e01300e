// Text in and out of the program. The functions of sapp_jsutils.js that these replace go a character
// at a time, which is slow for a full save, and stop at a NUL, which would cut a damaged save's copy short.

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @type {(start: number, length: number) => Uint8Array} */
const bytes = (start, length) => new Uint8Array(wasm_memory.buffer, start, length);

export const textImports = {
  /** @type {(start: number, length: number) => number} */
  js_create_string: (start, length) => js_object(decoder.decode(bytes(start, length))),
  /** @type {(text: number) => number} */
  js_string_length: (text) => encoder.encode(get_js_object(text)).length,
  /** @type {(text: number, start: number, length: number) => unknown} */
  js_unwrap_to_str: (text, start, length) => encoder.encodeInto(get_js_object(text), bytes(start, length)),
};
