// blessed-contrib's widgets, imported by path: loading the whole package takes longer than starting Node.

declare module 'blessed-contrib/lib/widget/sparkline.js' {
  import type blessed from 'blessed';
  export default class Sparkline extends blessed.Widgets.BoxElement {
    constructor(options: object);
    setData(titles: string[], datasets: number[][]): void;
  }
}

declare module 'blessed-contrib/lib/widget/table.js' {
  import type blessed from 'blessed';
  export default class Table extends blessed.Widgets.BoxElement {
    constructor(options: object);
    rows: blessed.Widgets.ListElement & { parseTags: boolean };
    setData(table: { headers: string[]; data: string[][] }): void;
  }
}

declare module 'blessed-contrib/lib/widget/gauge.js' {
  import type blessed from 'blessed';
  export default class Gauge extends blessed.Widgets.BoxElement {
    constructor(options: object);
    setStack(stack: { percent: number; stroke: string }[]): void;
  }
}

declare module 'blessed-contrib/lib/widget/charts/bar.js' {
  import type blessed from 'blessed';
  export default class Bar extends blessed.Widgets.BoxElement {
    constructor(options: object);
    setData(bars: { titles: string[]; data: number[] }): void;
  }
}
