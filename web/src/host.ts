// What differs between Node and a browser.

export const inNode = typeof process === "object" && "node" in (process.versions ?? {});

/** Hides Node's modules from bundlers, which would try to resolve them for a browser. */
export function importNode<Module>(name: string): Promise<Module> {
  return import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`) as Promise<Module>;
}

/** Lets waiting messages in. A browser would slow a chain of timers to 4 ms each. */
export function breathe(): Promise<void> {
  return new Promise((resume) => {
    if (inNode) return void setImmediate(resume);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}
