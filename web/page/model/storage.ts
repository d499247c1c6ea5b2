// Where the browser forbids storage, things last only until the page is left.

type Area = "localStorage" | "sessionStorage";

export function recall<Value>(area: Area, name: string): Value | undefined {
  try {
    return (JSON.parse(window[area].getItem(`jiugong-${name}`) ?? "null") as Value) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(area: Area, name: string, value: unknown): void {
  try {
    window[area].setItem(`jiugong-${name}`, JSON.stringify(value));
  } catch {
    // It is forbidden, or full.
  }
}
