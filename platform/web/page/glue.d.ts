/** What wasm-bindgen's glue defines. */
declare const wasm_bindgen: {
  (options: { module_or_path: Uint8Array }): Promise<unknown>;
  start(): void;
};

/** Safari has it, and TypeScript's library does not. */
interface Navigator {
  audioSession?: { type: string };
}

/** TypeScript's own declarations lack it. */
interface Uint8ArrayConstructor {
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}
