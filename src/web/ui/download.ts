/** Long enough for any browser to have started reading. */
const KEEP_MS = 60_000;

/** What a drawing gets from the page's style sheets, and so has to carry with it. */
const SVG_STYLES = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
];

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

export function downloadText(name: string, text: string, type = 'text/plain'): void {
  download(name, new Blob([text], { type: `${type};charset=utf-8` }));
}

/**
 * A drawing as a file that stands alone, in the light theme. Its styles become plain attributes, since word processors
 * read little CSS. They must hang on the drawing's own classes, not its surroundings'. Parts marked `data-screen-only`
 * are left out.
 */
export function standaloneSvg(drawing: SVGSVGElement): string {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  for (const part of copy.querySelectorAll('[data-screen-only]')) part.remove();
  const stage = document.createElement('div');
  Object.assign(stage.style, { colorScheme: 'light', color: 'var(--ink)', position: 'fixed', visibility: 'hidden' });
  stage.append(copy);
  document.body.append(stage);

  const parts = [copy, ...copy.querySelectorAll('*')];
  const stylesOf = (part: Element): string[] => SVG_STYLES.map((name) => getComputedStyle(part).getPropertyValue(name));
  const styles = new Map(parts.map((part) => [part, stylesOf(part)]));
  for (const [part, values] of styles) {
    const inherited = styles.get(part.parentElement as Element);
    for (const [index, name] of SVG_STYLES.entries()) {
      if (values[index] === inherited?.[index]) part.removeAttribute(name);
      else part.setAttribute(name, values[index]);
    }
    for (const name of ['class', 'style', 'tabindex']) part.removeAttribute(name);
  }
  stage.remove();

  const { width, height } = drawing.viewBox.baseVal;
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  return new XMLSerializer().serializeToString(copy);
}

export function downloadSvg(name: string, drawing: SVGSVGElement): void {
  downloadText(name, standaloneSvg(drawing), 'image/svg+xml');
}
