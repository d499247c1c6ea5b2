// Pictured puzzles, in the browser's database. Where that is forbidden, they last until the page is left.
import type { Shape } from "../model/boards.js";
import type { Arrangement } from "./arrangement.js";
import type { Photo } from "./photo.js";

const KEPT_PICTURES = 10;

/** All that the user has given so far. Once it is the entry's picture, it no longer changes. */
export interface Picture {
  /** Later pictures have greater ones. */
  id: string;
  /** If this is a copy that is being adjusted: the id of its original. */
  original?: string;
  shape: Shape;
  scrambled?: Photo;
  finished?: Photo;
  arrangement?: Arrangement;
}

export const newId = () => Date.now().toString(36);

const inMemory = new Map<string, Picture>();

/** Resolves when the transaction is complete; to nothing, if it failed. */
function transact<Result>(
  work: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result | undefined> {
  return new Promise<Result>((resolve, reject) => {
    const opening = indexedDB.open("jiugong");
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore("pictures", { keyPath: "id" });
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("pictures", "readwrite");
      const request = work(transaction.objectStore("pictures"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);
}

export async function loadPicture(id: string): Promise<Picture | undefined> {
  return inMemory.get(id) ?? transact((store) => store.get(id) as IDBRequest<Picture>);
}

export async function savePicture(picture: Picture): Promise<void> {
  inMemory.set(picture.id, picture);
  await transact((store) => {
    const request = store.put(picture);
    const ids = store.getAllKeys();
    ids.onsuccess = () => ids.result.slice(0, -KEPT_PICTURES).forEach((id) => store.delete(id));
    return request;
  });
}
