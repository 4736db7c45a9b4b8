/** What wasm-bindgen's glue defines. */
declare const wasm_bindgen: {
  (options: { module_or_path: Response }): Promise<unknown>;
  start(): void;
};
