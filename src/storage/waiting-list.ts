import { computed, signal } from "@preact/signals";
import type { StampedCommand } from "./commands.ts";
/** The commands that could not be saved yet, oldest first. */
export class WaitingList {
  private readonly list = signal<readonly StampedCommand[]>([]);
  readonly length = computed(() => this.list.value.length);

  commands(): readonly StampedCommand[] {
    return this.list.peek();
  }

  add(command: StampedCommand): void {
    this.list.value = [...this.list.peek(), command];
  }

  remove(command: StampedCommand): void {
    this.list.value = this.list.peek().filter((other) => other !== command);
  }

  clear(): void {
    this.list.value = [];
  }
}
