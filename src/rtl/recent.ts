/** Keeps the few most recently used of some things that are costly to make. */
export class Recent<Item> {
  private readonly items = new Map<string, Item>();

  constructor(private readonly capacity: number) {}

  get(key: string, make: () => Item): Item {
    const item = this.items.get(key) ?? make();
    this.items.delete(key);
    this.items.set(key, item);
    const [oldest] = this.items.keys();
    if (this.items.size > this.capacity) this.items.delete(oldest);
    return item;
  }
}
