// Everything that the page says. chinese.ts has the same keys.
import type {
  Algorithm,
  GoalName,
  GoalTest,
  Heuristic,
  Metric,
  Notation,
} from "../../src/index.js";
import type { Unfinished } from "../model/unfinished.js";

// The first call of toLocaleString takes a whole frame, which a small answer need not wait for.
const count = (n: number, noun: string) =>
  `${n < 1000 ? n : n.toLocaleString()} ${noun}${n === 1 ? "" : "s"}`;

export const english = {
  title: "jiugong: sliding-tile puzzle solver",
  tagline: "The shortest way through a sliding-tile puzzle",
  otherLanguage: "中文",
  dark: "Dark",
  light: "Light",
  notLoaded: "The solver could not load. Check your connection, or use a newer browser.",
  retry: "Try again",
  comma: ", ",
  /** Translations of the English that the reader puts into some messages' {text}. */
  readerWords: {} as Record<string, string>,
  sentences: (...each: string[]) => each.filter(Boolean).join(" "),

  // The boards
  boards: "Boards",
  start: "Start",
  goal: "Goal",
  blank: "blank",
  editHelp: "Type or paste a board, with . or 0 for the blank. Or pick two tiles to swap them.",
  rows: "Rows",
  cols: "Columns",
  goalKind: "Usual goals",
  goals: { last: "Blank last", first: "Blank first", snail: "Spiral" } satisfies Record<
    GoalName,
    string
  >,
  ownGoal: "My own",
  solveFor: "Solve for",
  wholeBoard: "Whole board",
  parts: { "first-row": "First row", "first-fringe": "First fringe (row and column)" },
  metric: "Count as one move",
  metrics: { single: "One tile's step", multi: "A slide of several tiles" } satisfies Record<
    Metric,
    string
  >,
  clear: "Clear",
  example: "Examples",
  pickExample: "Pick one…",
  examples: {
    easy: "An easy 3×3",
    contest: "The contest's pair",
    textbook: "A textbook's",
    hardest: "The hardest 3×3",
    fifteen: "A 15-puzzle",
  },
  distance: "Moves from the goal",
  anyDistance: "any",
  shuffle: "Shuffle",
  undo: "Undo",
  redo: "Redo",
  undoBoards: "Undo the last change of the boards",
  redoBoards: "Redo the last change of the boards",
  about: (board: string, remark: string) => `${board}: ${remark}`,
  onLine: (line: number, remark: string) => `line ${line}: ${remark}`,
  unfinished: ({ rows, cols, missing }: Unfinished) =>
    `${missing % cols ? count(missing, "more tile") : count(missing / cols, "more row")} for ${rows}×${cols}`,
  pairAssumed: "this is the second of the two boards that were pasted",
  cell: (tile: string, row: number, col: number) => `${tile}, row ${row}, column ${col}`,
  row: (row: number, tiles: string) => `Row ${row}: ${tiles}.`,
  /** The page's own, and those of the library's that it words otherwise. */
  causes: {
    "unknown-shape": "{tiles} tiles could be {text}: choose the size, or put / between the rows",
    "shapes-differ": "the start is {rows}×{cols}, but the goal is {goal_rows}×{goal_cols}",
    "several-boards": "there is more than one board here",
    "too-large-for-page": "this page takes boards up to {side}×{side}",
    "goal-not-ready": "Could not shuffle: finish the goal first.",
    "beyond-farthest":
      "No board is {distance} moves from this goal; the farthest takes {farthest}.",
    "too-far": "No board is {distance} moves from this goal.",
    "free-cells": "this page does not take ? or custom boards; for part of a goal, use “Solve for”",
    "loose-goal": "this page does not take only or label; for part of a goal, use “Solve for”",
    "zero-tile-on-page": "this page does not take a tile 0: number the tiles from 1",
    "shuffle-too-slow": "No board was proven in time to be {distance} moves away. Try fewer.",
  },

  // From a picture
  fromPicture: "From a picture…",
  adjustPicture: "Adjust picture",
  dropPicture: "Remove picture",
  showNumbers: "Show numbers",
  close: "Close",
  pictureSteps: {
    scrambled: "1/3 The scrambled puzzle",
    finished: "2/3 The finished picture",
    check: "3/3 Where the tiles go",
  },
  scrambledHelp:
    "Begin with a screenshot or a photo of the puzzle as it is now. It stays on this device. (Numbered tiles are quicker to type.)",
  finishedHelp:
    "Do you have a picture of how the puzzle should look? Then the tiles are matched for you.",
  cornersHelp:
    "Drag the four circles to the corners of the puzzle, inside any frame. Each tile should get one square.",
  checkHelp: "Is this the finished picture? To correct it, pick two tiles to swap them.",
  arrangeHelp: "Put the picture in order: pick two tiles to swap them. Then press Solve.",
  choosePicture: "Choose or take a picture",
  orPaste: "Or paste one, or drop one here.",
  anotherPicture: "Another picture",
  samePicture: "It's in the first picture",
  noPicture: "I have none",
  unreadable: "This browser cannot read that file as a picture. Try a PNG or a JPEG.",
  topLeft: "Top left corner",
  topRight: "Top right corner",
  bottomRight: "Bottom right corner",
  bottomLeft: "Bottom left corner",
  cutting: "Cutting out the tiles…",
  arranged: "The goal",
  asIs: "Your puzzle now",
  allMatched: "Every tile is matched.",
  unsureTiles: (tiles: number) => `Check the ${count(tiles, "tile")} marked “?”.`,
  unsureBlank:
    "One of the tiles marked “?” is the blank. If it is the wrong one, pick the right one.",
  unsureCell: (cell: string) => `${cell}, unsure`,
  poorMatch: "Most tiles are unsure. Go back, and check the size and the corners.",
  mixedUp: "This order cannot be reached, so two tiles are probably mixed up.",
  swapTiles: (a: number, b: number) => `Swap ${a} and ${b}`,
  pickAnother: "Now pick the tile to swap it with.",
  isBlank: "This is the blank",

  // Any tab
  stage: "Solve, play, compare or learn",
  watch: "Watch",
  play: "Play",
  compare: "Compare",
  learn: "Learn",
  cancel: "Cancel",
  cancelled: "Cancelled.",
  failed: "The solver failed, perhaps for lack of memory.",
  searching: "Searching…",
  searchLonger: "Search longer",
  needsWholeBoard: "These searches need the whole goal. Set “Solve for” to “Whole board”.",
  needsBoards: "The start and the goal are not ready yet.",
  unsolvable:
    "Unsolvable. With the blank in place, the tiles are an odd number of swaps from the goal, and sliding only makes an even number.",
  remediesInWatch: "Solve, under Watch, offers ways out.",
  noAnswer: "No answer within the limits.",
  atLeast: (bound: number, nodes: string) =>
    `At least ${count(bound, "move")}; ${nodes} boards so far`,
  solved: {
    whole: "Solved",
    "first-row": "First row solved",
    "first-fringe": "First fringe solved",
  },
  toStart: "To the start",
  toEnd: "To the end",
  back: "Back",
  next: "Next",
  autoplay: "Autoplay",
  pause: "Pause",
  speed: "Speed",
  ways: { u: "up", d: "down", l: "left", r: "right" },
  algorithms: {
    auto: "jiugong's own",
    bfs: "Breadth-first",
    "bfs-set": "Breadth-first with a set",
    bibfs: "Two-way breadth-first",
    astar: "A*",
    idastar: "IDA*",
    dfs: "Depth-first",
    iddfs: "Iterative deepening",
    ucs: "Uniform cost",
    greedy: "Greedy best-first",
  } satisfies Record<Algorithm, string>,
  heuristics: {
    hamming: "Misplaced tiles",
    manhattan: "Manhattan",
    "linear-conflict": "Linear conflicts",
    tables: "Pattern databases",
    none: "None (h = 0)",
    euclidean: "Euclidean",
  } satisfies Record<Heuristic, string>,
  algorithm: "Algorithm",
  heuristic: "Heuristic",

  // Watch
  solve: "Solve",
  proven: (length: number) => `${count(length, "move")}, proven shortest.`,
  unproven: (length: number, bound: number) =>
    `${count(length, "move")}, not proven shortest (at least ${bound}).`,
  useGoal: (name: string) => `Use the goal “${name}”`,
  swap: (a: number, b: number) => `Swap ${a} and ${b} in the start`,
  slide: (tile: number, way: string) => `Slide tile ${tile} ${way}`,
  done: (solved: string) => `${solved}!`,
  shorter: (gain: number) =>
    `This answer is ${count(gain, "move")} shorter, so the steps begin again at the start.`,
  notShorter: "Nothing shorter was found. The next search will take longer.",
  position: "Position in the solution",
  notation: "Show moves as",
  notations: {
    numbers: "Tile numbers",
    blank: "Blank's direction",
    tile: "Tile's direction",
  } satisfies Record<Notation, string>,
  keys: {
    numbers: "Each number is the tile to slide into the gap.",
    blank: "Where the blank goes: u up, d down, l left, r right.",
    tile: "Where the tile goes: U up, D down, L left, R right.",
  } satisfies Record<Notation, string>,
  multiKey: "The tiles between the marked one and the gap slide with it.",
  inFives: "Moves are in fives; the small number counts them.",
  moves: "Moves",
  copy: "Copy",
  copied: "Copied",

  // Play
  playHelp: "Tap a tile in line with the blank, or use the arrow keys.",
  multiHelp: "Steps that go on in the same direction count as one move.",
  showHint: "Show hint",
  restart: "Restart",
  made: (made: number) => `${count(made, "move")} made.`,
  left: (left: number, proven: boolean) => (proven ? `${left} left.` : `At most ${left} left.`),
  searchGoesOn: "Still searching for the best way…",
  hint: (tile: number) => `Slide ${tile}.`,
  won: (solved: string, made: number) => `${solved} in ${count(made, "move")}!`,
  alreadySolved: (solved: string) => `${solved} already. Shuffle the board to play.`,
  review: "Review",
  reviewing: "Looking for lost moves…",
  flawless: "No move was lost: there is no shorter way.",
  shortestTakes: (length: number) => `The shortest way takes ${count(length, "move")}.`,
  lostIn: (lost: number, places: number) =>
    `Shortcuts in ${count(places, "place")} save ${count(lost, "move")}. Pick one to see its board.`,
  costliest: (places: number) => `These are the largest ${places}.`,
  noShortcut: "No shortcut was found along your way.",
  place: (from: number, to: number, lost: number) => `Moves ${from} to ${to} lost ${lost}.`,
  better: (tiles: string) => `Better: slide ${tiles}.`,
  wentInCircle: "They led back to the same board.",
  beforeMove: (move: number) => `The board before move ${move}.`,

  // Compare
  race: "Compare",
  searches: "Choose the searches",
  chooseSearches: "Choose an algorithm, and a heuristic if it needs one.",
  guided: (algorithm: string, heuristic: string) => `${algorithm}, ${heuristic}`,
  nodes: "Boards generated",
  time: "Time",
  milliseconds: (number: string) => `${number} ms`,
  seconds: (number: string) => `${number} s`,
  notRun: "Not run",
  outOfTime: (time: string) => `Cut off after ${time}.`,
  outOfMemory: (time: string) => `Out of memory after ${time}.`,
  bestSoFar: (length: number) => `Its best had ${count(length, "move")}.`,
  wins: (name: string) => `${name} wins: `,
  tie: (searches: number) => `${searches} searches tie: `,
  provedWith: (length: number, nodes: number) =>
    `${count(length, "move")}, proven shortest with ${count(nodes, "board")} generated.`,
  found: (length: number) => `${count(length, "move")}. No search proved an answer shortest.`,
  buildingTables: "Building the pattern databases…",
  noneFinished: "No search found an answer within the limits.",
  compareHelp:
    "The proof that generates the fewest boards wins, or else the shortest answer. Each search gets three seconds, after the pattern databases are built. An asterisk marks a length that is not proven shortest.",

  // Learn
  order: "Order of the blank's moves",
  goalTest: "Test for the goal",
  goalTests: {
    auto: "As is usual",
    early: "When generated",
    late: "When expanded",
  } satisfies Record<GoalTest, string>,
  step: "Expansions made",
  tree: "The search tree. Arrow keys move it, and + and − zoom. The lists say the same in words.",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  whole: "Whole tree",
  saveTree: "Save as SVG",
  fullScreen: "Full screen",
  leaveFullScreen: "Leave full screen",
  keyNext: "Next",
  keyOpen: "Open",
  keyClosed: "Expanded (# is its turn)",
  keyDropped: "Dropped: seen before, or stopped by the bound",
  keyFigures:
    "g is the moves made, h the estimate of those left, and f what the search orders by. u, d, l and r are the blank's moves; the one that undoes the last is never made.",
  treeSize: (done: number, nodes: number) =>
    `${count(done, "expansion")}, ${count(nodes, "board")} drawn.`,
  onlyPart: (steps: number) =>
    `This is only part of the tree: the search goes on beyond these ${steps.toLocaleString()} expansions.`,
  board: "Board",
  openList: (size: number) => `Open list (${size}), the next first`,
  closedList: (size: number) => `Closed list (${size}), the latest first`,
  currentPath: (size: number) => `Current path (${size}), the deepest first`,
  goalSide: "(from the goal)",
  andMore: (more: number) => `and ${more} more`,
  why: {
    only: "The marked board is next, since it is the only one on the open list.",
    oldest: (g: string) =>
      `The marked board is next, since it has waited longest on the open list. Its depth is ${g}.`,
    newest:
      "The marked board is next, since it is the newest on the open list. Of one board's successors, the first in the order of moves is taken first.",
    leastG: (g: string) =>
      `The marked board is next, since its g = ${g} is the least on the open list. Of those that tie, the oldest is taken.`,
    leastH: (h: string) =>
      `The marked board is next, since its h = ${h} is the least on the open list.`,
    leastF: (g: string, h: string, f: string) =>
      `The marked board is next, since its f = g + h = ${g} + ${h} = ${f} is the least on the open list.`,
    ties: (others: number) =>
      `It ties with ${count(others, "other")}; the newest wins, and then the first in the order of moves.`,
    fromStart: "the search from the start",
    fromGoal: "the search from the goal",
    newLayer: (side: string, g: string) =>
      `The marked board is next: ${side} has no more open boards than the other, so it expands its layer at depth ${g}.`,
    sameLayer: (side: string, g: string) =>
      `The marked board is next: ${side} finishes its layer at depth ${g}, the oldest board first.`,
    depthLimit: (bound: string) => `a depth of at most ${bound}`,
    costLimit: (bound: string) => `an f of at most ${bound}`,
    firstIteration: (limit: string) => `The search begins at the start, and allows ${limit}.`,
    nextIteration: (limit: string) =>
      `No board can be expanded within the bound, and none is the goal. The search forgets this tree, and begins again with ${limit}.`,
    parity: (isEven: boolean) =>
      `Every solution here has an ${isEven ? "even" : "odd"} length, so each bound is rounded up to such a number.`,
    deeper: "The search goes deeper, to the marked board.",
    backtrack: "The search has met a dead end, and backs up to the marked board.",
    withinDepth: (g: string, bound: string) => `Its depth of ${g} is below the bound of ${bound}.`,
    withinCost: (g: string, h: string, f: string, bound: string) =>
      `Its f = ${g} + ${h} = ${f} is within the bound of ${bound}.`,
    goalGenerated: "The marked board, just generated, is the goal.",
    goalTaken: "The marked board is next, and it is the goal.",
    met: "The two trees meet: the marked board is in both.",
    found: (length: number, steps: number) =>
      `The path has ${count(length, "move")}, and took ${count(steps, "expansion")}.`,
    restNotShown:
      "The search goes on, but the rest is too large to draw. Try an easier board or a stronger heuristic.",
  },
};
