import { effect, signal } from '@preact/signals';

/** What a page wants seen from another tab. It goes in front of the title. */
export const titleNews = signal<string | undefined>(undefined);

/** Keeps the tab's title, until the returned function is called. */
export function showTitle(title: string): () => void {
  return effect(() => {
    document.title = titleNews.value ? `● ${titleNews.value} · ${title}` : title;
  });
}
