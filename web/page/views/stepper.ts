// The controls that Watch and Learn share: to the start, Back, Next, Autoplay and a slider.
import type { Model, Tab } from "../model/model.js";
import { say } from "../text/language.js";
import { byId, hasModifier, setEnabled, setText } from "./dom.js";

/** The page keys are those of a presenter's clicker. */
const STEP_KEYS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1,
};

interface Position {
  get(): number;
  set(step: number): void;
}

export class Stepper {
  private steps = 0;
  private timer?: number;

  /** The controls' ids begin with the name of their tab. */
  constructor(
    private readonly model: Model,
    private readonly tab: Tab,
    private readonly position: Position,
  ) {
    const scrub = this.control<HTMLInputElement>("scrub");
    this.control("to-start").onclick = () => this.jump(0);
    this.control("back").onclick = () => this.jump(position.get() - 1);
    this.control("next").onclick = () => this.jump(position.get() + 1);
    this.control("run").onclick = () => (this.isPlaying ? this.jump(position.get()) : this.play());
    scrub.oninput = () => this.jump(scrub.valueAsNumber);
  }

  press(event: KeyboardEvent): void {
    const by = STEP_KEYS[event.key];
    if (!by || !this.steps || hasModifier(event)) return;
    event.preventDefault();
    this.jump(this.position.get() + by);
  }

  private control<Kind extends HTMLElement>(name: string): Kind {
    return byId<Kind>(`${this.tab}-${name}`);
  }

  get isPlaying(): boolean {
    return this.timer !== undefined;
  }

  /** Between the steps of Autoplay. */
  get milliseconds(): number {
    return 1000 / Number(this.control<HTMLSelectElement>("speed").value);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  jump(to: number): void {
    this.pause();
    this.position.set(Math.max(0, Math.min(to, this.steps)));
    this.model.changed();
  }

  /** From the end, it begins again. */
  private play(): void {
    this.jump(this.position.get() % this.steps || 0);
    this.timer = window.setTimeout(() => {
      if (this.model.tab !== this.tab) return this.pause();
      this.jump(this.position.get() + 1);
      if (this.position.get() < this.steps) this.play();
    }, this.milliseconds);
  }

  draw(steps: number): void {
    const { tab } = this;
    const step = this.position.get();
    this.steps = steps;
    setText(`${tab}-run`, this.isPlaying ? say.pause : say.autoplay);
    setText(`${tab}-position`, `${step} / ${steps}`);
    for (const name of ["to-start", "back"]) setEnabled(`${tab}-${name}`, step > 0);
    setEnabled(`${tab}-next`, step < steps);
    Object.assign(this.control("scrub"), { max: steps, value: step });
  }
}
