import { signal } from "@preact/signals";
import { Intake } from "../intake/intake.ts";
import { Device } from "../items/device.ts";
import { firstState, type Item, type Start } from "../items/item.ts";
import type { Shelf } from "../items/shelf.ts";
import type { Arrival, Shell } from "../kinds/kind.ts";
import { Runtime } from "../shared/runtime.ts";
import { Address } from "./address.ts";
import { Desk } from "./desk.ts";

/** The whole page: the user's items, the one on show, and the ways into them. */
export class Parlour implements Shell {
  readonly runtime = new Runtime();
  /** Why files or a link were turned away. */
  readonly complaints = signal<string[]>([]);
  readonly hasNewRelease = signal(false);

  private readonly device = new Device();
  readonly collection = this.device.collection;
  readonly desk: Desk = new Desk(this.collection, this);
  readonly address: Address = new Address(this.collection, this.desk, this, () => {
    this.complaints.value = [];
    this.runtime.clearFaults();
  });
  readonly intake: Intake = new Intake(this);

  async start(): Promise<void> {
    const isPrompt = await this.device.open((shelf) => this.migrate(shelf));
    const arrived = this.address.start();
    if (isPrompt) await arrived;
  }

  private async migrate(shelf: Shelf): Promise<void> {
    const former = await shelf.readFormerTabs();
    if (former.tabs.length === 0) return;
    const { migrate } = await import("../migration/format-1.part.ts");
    await migrate(shelf, this.runtime, former);
  }

  complain(text: string): void {
    this.complaints.value = [...this.complaints.value.filter((other) => other !== text), text];
  }

  keep(start: Start): Item {
    const item = this.collection.add(firstState(start));
    item.keep();
    return item;
  }

  begin(start: Start): void {
    this.address.show(this.keep(start));
  }

  take(arrivals: Arrival[]): void {
    this.runtime.attempt(() => this.intake.take(arrivals, this.desk.shown.peek()?.item));
  }

  openFiles(files: File[]): void {
    this.intake.openFiles(files);
  }

  answer(question: Item, arrivals: Arrival[], beside: string | undefined): void {
    this.runtime.attempt(async () => {
      const item = beside ? await this.collection.open(beside) : undefined;
      await this.intake.take(arrivals, item, "replaceState");
      this.collection.discard([question.id]);
    });
  }
}
