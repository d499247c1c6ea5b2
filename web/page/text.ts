// Everything that the page says, in both languages.
const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

const english = {
  title: "jiugong: sliding-tile puzzle solver",
  tagline: "The shortest way through a sliding-tile puzzle",
  otherLanguage: "中文",
  dark: "Dark",
  boards: "Boards",
  start: "Start",
  goal: "Goal",
  editHelp: "Type or paste a board, with . or 0 for the blank. Or pick two tiles to swap them.",
  rows: "Rows",
  cols: "Columns",
  goalKind: "Goal",
  last: "Blank last",
  first: "Blank first",
  snail: "Spiral",
  custom: "My own",
  distance: "Moves from the goal",
  anyDistance: "any",
  shuffle: "Shuffle",
  stage: "Solve, play or compare",
  watch: "Watch",
  playTab: "Play",
  compare: "Compare",
  solve: "Solve",
  cancel: "Cancel",
  cancelled: "Cancelled.",
  searching: "Searching…",
  needsBoards: "Mend the start and the goal first.",
  unsolvable:
    "Unsolvable. With the blank in place, the tiles are an odd number of swaps from the goal, and sliding only makes an even number.",
  noAnswer: "No answer within the limits.",
  play: "Play",
  pause: "Pause",
  back: "Step back",
  forward: "Step forward",
  position: "Position in the solution",
  speed: "Speed",
  notation: "Show moves as",
  numbers: "Tile numbers",
  blankWay: "Blank's direction",
  tileWay: "Tile's direction",
  copy: "Copy",
  copied: "Copied",
  moves: "Moves",
  blank: "blank",
  playHelp: "Tap a tile in line with the blank, or focus the board and use the arrow keys.",
  showHint: "Show hint",
  undo: "Undo",
  restart: "Restart",
  race: "Compare",
  raced: "Each path found is a shortest one.",
  algorithm: "Algorithm",
  nodes: "Positions generated",
  length: "Moves",
  gaveUp: "gave up",
  compareHelp:
    "Breadth-first from one end and from both, then A* and IDA* with linear conflicts. Each gets three seconds, which suits boards up to 3×3.",
  tooLarge: "this page takes boards up to 10×10",
  otherShape: "the start and the goal have different shapes",
  cannotRead: (board: string, cause: string) => `${board}: ${cause}`,
  cannotShuffle: (cause: string) => `Could not shuffle: ${cause}`,
  cell: (tile: string, row: number, col: number) => `${tile}, row ${row}, column ${col}`,
  row: (row: number, tiles: string) => `Row ${row}: ${tiles}.`,
  atLeast: (bound: number, nodes: string) =>
    `At least ${count(bound, "move")}; ${nodes} positions so far`,
  proven: (length: number) => `${count(length, "move")}, proven shortest.`,
  unproven: (length: number, bound: number) =>
    `${count(length, "move")}, not proven shortest (at least ${bound}).`,
  mend: (a: number, b: number) => `Swap ${a} and ${b} to mend it`,
  made: (made: number) => `${count(made, "move")} made.`,
  left: (left: number, proven: boolean) => (proven ? `${left} left.` : `At most ${left} left.`),
  hint: (tiles: number[]) => `Slide ${tiles.join(" or ")}.`,
  won: (made: number) => `Solved in ${count(made, "move")}!`,
};

const chinese: typeof english = {
  title: "九宫：滑块拼图求解器",
  tagline: "滑块拼图的最短解法",
  otherLanguage: "English",
  dark: "深色",
  boards: "局面",
  start: "初始局面",
  goal: "目标局面",
  editHelp: "输入或粘贴局面，空格写作 . 或 0；也可以依次点选两个滑块来交换。",
  rows: "行数",
  cols: "列数",
  goalKind: "目标",
  last: "空格在最后",
  first: "空格在最前",
  snail: "螺旋",
  custom: "自定义",
  distance: "距目标的步数",
  anyDistance: "任意",
  shuffle: "打乱",
  stage: "求解、试玩或比较",
  watch: "观看",
  playTab: "试玩",
  compare: "比较",
  solve: "求解",
  cancel: "取消",
  cancelled: "已取消。",
  searching: "正在搜索…",
  needsBoards: "请先改正初始局面和目标局面。",
  unsolvable: "无解。空格归位后，滑块与目标相差奇数次交换，而滑动只能产生偶数次交换。",
  noAnswer: "在限制之内没有找到答案。",
  play: "播放",
  pause: "暂停",
  back: "上一步",
  forward: "下一步",
  position: "解法进度",
  speed: "速度",
  notation: "记法",
  numbers: "滑块编号",
  blankWay: "空格的方向",
  tileWay: "滑块的方向",
  copy: "复制",
  copied: "已复制",
  moves: "步骤",
  blank: "空格",
  playHelp: "点按与空格同行或同列的滑块，或选中棋盘后使用方向键。",
  showHint: "显示提示",
  undo: "撤销",
  restart: "重来",
  race: "开始比较",
  raced: "找到的每条路径都是最短的。",
  algorithm: "算法",
  nodes: "生成的局面数",
  length: "步数",
  gaveUp: "已放弃",
  compareHelp:
    "依次为单向和双向广度优先搜索，以及使用线性冲突的 A* 和 IDA*。每种算法限时三秒，适合 3×3 以内的局面。",
  tooLarge: "本页最大支持 10×10",
  otherShape: "初始局面与目标局面的形状不同",
  cannotRead: (board, cause) => `${board}有误：${cause}`,
  cannotShuffle: (cause) => `无法打乱：${cause}`,
  cell: (tile, row, col) => `${tile}，第 ${row} 行第 ${col} 列`,
  row: (row, tiles) => `第 ${row} 行：${tiles}。`,
  atLeast: (bound, nodes) => `至少 ${bound} 步；已生成 ${nodes} 个局面`,
  proven: (length) => `${length} 步，已证明最短。`,
  unproven: (length, bound) => `${length} 步，未证明最短（至少 ${bound} 步）。`,
  mend: (a, b) => `交换 ${a} 和 ${b} 即可有解`,
  made: (made) => `已走 ${made} 步。`,
  left: (left, proven) => (proven ? `还需 ${left} 步。` : `至多还需 ${left} 步。`),
  hint: (tiles) => `请滑动 ${tiles.join(" 或 ")}。`,
  won: (made) => `用 ${made} 步完成！`,
};

export let say = english;
const listeners: (() => void)[] = [];

/** `redraw` is called whenever the language changes. */
export function onLanguage(redraw: () => void): void {
  listeners.push(redraw);
}

export function setLanguage(language: "en" | "zh"): void {
  say = language === "zh" ? chinese : english;
  document.documentElement.lang = language;
  document.title = say.title;
  const phrase = (key: string | undefined) => say[key as "title"];
  for (const each of document.querySelectorAll<HTMLElement>("[data-text]"))
    each.textContent = phrase(each.dataset.text);
  for (const each of document.querySelectorAll<HTMLElement>("[data-label]"))
    each.setAttribute("aria-label", (each.title = phrase(each.dataset.label)));
  for (const redraw of listeners) redraw();
}
