// Starts the WebAssembly module, and carries text in and out of it.
import { ERROR_INPUT, ERROR_STOPPED } from "./library.js";
import { JiugongError, type Message } from "./types.js";

/** Pointers, enums and flags are all numbers here. */
type Call = (...values: number[]) => number;
type Name =
  | "_initialize"
  | "malloc"
  | "free"
  | `jg_board_${"goal" | "is_custom" | "from_solution"}`
  | `jg_board_${"copy" | "free" | "rows" | "cols" | "blank" | "set_blank_text"}`
  | `jg_comparison_${"new" | "step" | "free"}`
  | `jg_reader_${"set" | "add_cell" | "feed" | "next" | "free"}`
  | `jg_solver_${"new" | "set_named" | "check_named" | "begin" | "step"}`
  | `jg_deck_${"deal" | "free"}`
  | `jg_${"solvable" | "scramble" | "scramble_walk" | "check"}`
  | `web_${"error" | "reader_new" | "add_text" | "deck_new" | "set_callbacks" | "estimate"}`
  | `web_write_${"error" | "item" | "tiles" | "result" | "trace" | "grade" | "comparison"}`
  | `web_${"settle_goal" | "play" | "set_known" | "write_legal_moves"}`;
type Exports = Record<Name, Call> & { memory: WebAssembly.Memory };

export class Module {
  c!: Exports;
  /** The library's callbacks, which must not throw. The first two are given JSON. */
  estimate: (tiles: string) => number = () => NaN;
  expansion: (expansion: string) => boolean = () => false;
  note: (message: string) => unknown = () => undefined;
  private written = "";
  private readonly decoder = new TextDecoder();

  static async load(bytes: BufferSource): Promise<Module> {
    const module = new Module();
    const env = {
      host_now: () => performance.now(),
      host_write: (text: number, size: number) => {
        // A piece may end inside a character.
        module.written += module.decoder.decode(module.bytes(text, size), { stream: true });
      },
      host_estimate: () => module.estimate(module.takeText()),
      host_note: () => module.note(module.takeText()),
      host_expansion: () => module.expansion(module.takeText()),
    };
    // The C library links in a few system calls that nothing here makes.
    const unused = new Proxy({}, { get: () => () => -1 });
    const imports = { env, wasi_snapshot_preview1: unused };
    const { instance } = await WebAssembly.instantiate(bytes, imports);
    module.c = instance.exports as Exports;
    module.c._initialize();
    return module;
  }

  private bytes(pointer: number, size: number): Uint8Array {
    return new Uint8Array(this.c.memory.buffer, pointer >>> 0, size);
  }

  /** Lends a copy of `data`, followed by a NUL, to `use`. */
  withBytes<T>(data: string | Uint8Array, use: (pointer: number, size: number) => T): T {
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    const pointer = this.c.malloc(bytes.length + 1);
    if (!pointer) throw new JiugongError("system", "out of memory");
    try {
      this.bytes(pointer, bytes.length + 1)
        .fill(0)
        .set(bytes);
      return use(pointer, bytes.length);
    } finally {
      this.c.free(pointer);
    }
  }

  /** Lends C strings to `use`, with NULL for undefined. */
  withTexts(texts: (string | undefined)[], use: Call, lent: number[] = []): number {
    if (lent.length === texts.length) return use(...lent);
    const text = texts[lent.length];
    const lendRest = (pointer: number) => this.withTexts(texts, use, [...lent, pointer]);
    return text === undefined ? lendRest(0) : this.withBytes(text, lendRest);
  }

  /** Calls a function of an object, some strings and a jg_error, and throws if it fails. */
  call(method: Call, self: number, ...texts: (string | undefined)[]): void {
    if (this.withTexts(texts, (...lent) => method(self, ...lent, this.c.web_error()))) this.fail();
  }

  /** What the module has written since the last call. */
  takeText(): string {
    const text = this.written + this.decoder.decode();
    this.written = "";
    return text;
  }

  /** The JSON that `write` makes the module write. It returns an error's code, if anything. */
  json<T>(write: () => unknown): T {
    if (write()) this.fail();
    return JSON.parse(this.takeText()) as T;
  }

  /** Throws the module's last error. */
  fail(cause?: Partial<Message>): never {
    this.takeText();
    const code = this.c.web_write_error();
    const kind = code === ERROR_INPUT ? "input" : code === ERROR_STOPPED ? "limit" : "system";
    throw new JiugongError(kind, this.takeText(), cause);
  }
}
