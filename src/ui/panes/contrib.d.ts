// blessed-contrib's widgets, imported by path: loading the whole package takes longer than starting Node.

declare module 'blessed-contrib/lib/widget/sparkline.js' {
  import type blessed from 'blessed';
  export default class Sparkline extends blessed.Widgets.BoxElement {
    constructor(options: object);
    setData(titles: string[], datasets: number[][]): void;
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
    setData(bars: { data: number[] }): void;
  }
}
