import type { RelayLimits } from "./limits.ts";

const PERIOD_MS = 10_000;

/** What one connection may still send in the current ten seconds. */
export class Allowance {
  private renewsAt = 0;
  private messages = 0;
  private bytes = 0;

  constructor(private readonly limits: RelayLimits) {}

  spend(bytes: number): boolean {
    if (Date.now() >= this.renewsAt) {
      this.renewsAt = Date.now() + PERIOD_MS;
      this.messages = this.limits.messagesInTenSeconds;
      this.bytes = this.limits.bytesInTenSeconds;
    }
    this.messages -= 1;
    this.bytes -= bytes;
    return this.messages >= 0 && this.bytes >= 0;
  }
}
