// The way from a picture to a puzzle, in three steps: the scrambled board, the finished one, and a check.
import { type Shape, textOf } from "../model/boards.js";
import type { Model } from "../model/model.js";
import { recall, remember } from "../model/storage.js";
import { say } from "../text/language.js";
import { byId, onChoice, setEnabled, setOptions, setText, SIDES } from "../views/dom.js";
import { pairOf } from "./arrangement.js";
import { Arranger } from "./arranger.js";
import { CornerPicker } from "./corner-picker.js";
import { WHOLE } from "./corners.js";
import { cutUp, match } from "./match.js";
import { decode } from "./photo.js";
import { straightened } from "./sheet.js";
import { loadPicture, newId, type Picture, savePicture } from "./store.js";

type Step = "scrambled" | "finished" | "check";

/** What outlives a reload, beside the picture itself. */
interface Saved {
  id: string;
  step: Step;
  isOpen: boolean;
}

export class PictureDialog {
  private readonly dialog = byId<HTMLDialogElement>("picture");
  private readonly corners: CornerPicker;
  /** The one in the making. Closing the dialog keeps it. */
  private picture: Picture;
  private step: Step = "scrambled";
  /** In the last step, once the tiles have been cut. */
  private arranger?: Arranger;
  private isUnreadable = false;

  /** `onPuzzle` is called when the picture has become the page's puzzle. */
  constructor(
    private readonly model: Model,
    private readonly onPuzzle: () => void,
  ) {
    this.picture = { id: newId(), shape: model.reading.shape };
    this.corners = new CornerPicker(
      () => this.cornerMoved(),
      () => void this.save(),
    );
    this.connectControls();
    this.connectFiles();
    const saved = recall<Saved>("sessionStorage", "picture");
    if (saved)
      void loadPicture(saved.id).then(
        (picture) => picture && this.show(picture, saved.step, saved.isOpen),
      );
  }

  /** It takes the place of the one in the making, in the store too. */
  private newPicture(): Picture {
    return { id: this.picture.id, shape: this.model.reading.shape };
  }

  private connectControls(): void {
    const resize = (change: Partial<Shape>) => {
      this.picture.shape = { ...this.picture.shape, ...change };
      this.invalidate();
      void this.save();
    };
    const finishWith = (finished: Picture["finished"], step: Step) => {
      if (finished?.file !== this.picture.finished?.file) {
        this.picture.finished = finished;
        this.invalidate();
      }
      this.go(step);
    };
    onChoice("picture-rows", (rows) => resize({ rows: Number(rows) }));
    onChoice("picture-cols", (cols) => resize({ cols: Number(cols) }));
    byId("from-picture").onclick = () => {
      const isBegun = this.picture.scrambled && !this.picture.original;
      this.show(isBegun ? this.picture : this.newPicture(), isBegun ? this.step : "scrambled");
    };
    byId("adjust-picture").onclick = async () => {
      const original = this.model.entry.picture ?? "";
      if (this.picture.original === original) return this.show(this.picture, this.step);
      const picture = await loadPicture(original);
      // A copy, so that Undo still finds the old one.
      if (picture)
        this.show({ ...structuredClone(picture), id: this.picture.id, original }, "check");
    };
    byId("same-picture").onclick = () =>
      finishWith({ file: this.picture.scrambled?.file as Blob, corners: WHOLE }, "finished");
    byId("no-picture").onclick = () => finishWith(undefined, "check");
    byId("picture-back").onclick = () => this.go(this.step === "check" ? "finished" : "scrambled");
    byId("picture-next").onclick = () => {
      if (this.step === "check") void this.enter();
      else if (this.picture[this.step]) this.go(this.step === "scrambled" ? "finished" : "check");
    };
    byId("picture-close").onclick = () => this.dialog.close();
    this.dialog.onclose = () => void this.save();
  }

  private connectFiles(): void {
    const input = byId<HTMLInputElement>("picture-file");
    const take = (event: Event, files?: FileList | null) => {
      if (!files?.[0]) return;
      event.preventDefault();
      void this.receive(files[0]);
    };
    byId("choose-picture").onclick = byId("another-picture").onclick = () => input.click();
    input.onchange = (event) => {
      take(event, input.files);
      input.value = ""; // so that the same file can be chosen again
    };
    addEventListener("paste", (event) => {
      // A spreadsheet's cells come both as text and as a picture.
      const isText =
        event.target instanceof HTMLTextAreaElement && event.clipboardData?.getData("text/plain");
      if (!isText) take(event, event.clipboardData?.files);
    });
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    addEventListener("drop", (event) => take(event, event.dataTransfer?.files));
  }

  /** With the dialog closed, a picture begins a new puzzle. In the last step, it is the finished one. */
  private async receive(file: Blob): Promise<void> {
    const image = await decode(file).catch(() => undefined);
    if (!this.dialog.open) this.show(image ? this.newPicture() : this.picture, "scrambled");
    if (!image) return this.complain();
    const { picture } = this;
    const step = this.step === "scrambled" ? this.step : "finished";
    const first = step === "finished" && picture.scrambled;
    const other = first && (await decode(first.file));
    // Two screenshots of one game have the board in the same place.
    const isAlike = first && other && other.width === image.width && other.height === image.height;
    picture[step] = { file, corners: isAlike ? first.corners : WHOLE };
    this.invalidate();
    this.go(step);
  }

  private complain(): void {
    this.isUnreadable = true;
    this.model.changed();
  }

  /** Better corners may give a better match, but do not change what the user has arranged by hand. */
  private cornerMoved(): void {
    const { finished, arrangement } = this.picture;
    if (finished || !arrangement?.chosen.length) this.invalidate();
    this.model.changed();
  }

  private invalidate(): void {
    this.picture.arrangement = undefined;
    this.model.changed();
  }

  private async save(): Promise<void> {
    const { picture, step, dialog } = this;
    const saved: Saved = { id: picture.id, step, isOpen: dialog.open };
    remember("sessionStorage", "picture", picture.scrambled ? saved : null);
    if (picture.scrambled) await savePicture(picture);
  }

  private show(picture: Picture, step: Step, isOpen = true): void {
    this.picture = picture;
    if (isOpen && !this.dialog.open) this.dialog.showModal();
    this.go(step);
  }

  private go(step: Step): void {
    URL.revokeObjectURL(this.arranger?.url ?? "");
    [this.step, this.arranger, this.isUnreadable] = [step, undefined, false];
    // The button that was pressed may be gone.
    if (this.dialog.open) byId("picture-title").focus();
    this.model.changed();
    void (step === "check" ? this.cut().catch(() => this.complain()) : this.save());
  }

  private async cut(): Promise<void> {
    const { picture } = this;
    const { scrambled, finished, shape } = picture;
    if (!scrambled) return;
    const url = await straightened(scrambled, shape);
    const arrangement =
      picture.arrangement ??
      (await (finished ? match(scrambled, finished, shape) : cutUp(scrambled, shape)));
    if (this.picture !== picture || this.step !== "check") return;
    picture.arrangement = arrangement;
    this.arranger = new Arranger(
      arrangement,
      shape,
      url,
      this.model.changed,
      () => void this.save(),
    );
    this.model.changed();
    await this.save();
  }

  private async enter(): Promise<void> {
    const { picture, arranger } = this;
    if (!arranger || !(await arranger.test()) || this.picture !== picture) return;
    const { start, goal } = pairOf(arranger.arrangement, picture.shape);
    await savePicture(picture);
    this.dialog.close();
    this.show({ id: newId(), shape: picture.shape }, "scrambled", false);
    this.model.history.edit({
      start: textOf(start),
      goal: { text: textOf(goal) },
      size: undefined,
      picture: picture.id,
    });
    this.onPuzzle();
  }

  draw(): void {
    const { picture, step, arranger } = this;
    if (!this.dialog.open) return;
    const photo = step === "check" ? undefined : picture[step];
    const help =
      step === "check"
        ? picture.finished
          ? "checkHelp"
          : "arrangeHelp"
        : photo
          ? "cornersHelp"
          : (`${step}Help` as const);
    const shown = {
      "picture-source": step !== "check" && !photo,
      "picture-photo": photo,
      "another-picture": photo,
      "picture-size": step === "scrambled" && photo,
      "picture-instead": step === "finished",
      arrangement: arranger,
      "arrangement-numbers": arranger,
      "arrangement-news": arranger,
      "picture-back": step !== "scrambled",
    };
    for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
    setText("picture-title", say.pictureSteps[step]);
    setText("picture-help", say[step === "check" && !arranger ? "cutting" : help]);
    setText("picture-error", this.isUnreadable ? say.unreadable : "");
    setText("picture-next", step === "check" ? say.solve : say.next);
    setEnabled("picture-next", Boolean(photo ?? arranger));
    setOptions("picture-rows", SIDES, String(picture.shape.rows));
    setOptions("picture-cols", SIDES, String(picture.shape.cols));
    if (photo) this.corners.draw(photo, picture.shape);
    arranger?.draw();
  }
}
