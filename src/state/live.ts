import type { ReadonlySignal } from "@preact/signals";
import { computed, effect, signal, untracked } from "@preact/signals";
import { findSheet, partyOf } from "../campaign/campaign-state.ts";
import { demand } from "../campaign/change.ts";
import type { Invite } from "../live/invite.ts";
import { newSecret } from "../live/invite.ts";
import { findMembership, host, join, leave, retireInvite, unhostIfGone } from "../live/joining.ts";
import type { Membership } from "../live/membership.ts";
import { isGm } from "../live/membership.ts";
import { Session } from "../live/session.ts";
import { closeTable, fetchTable, openTable } from "../live/visits.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import { isPlayed } from "../small-towns/sheet.ts";
import { readCampaigns } from "../storage/library.ts";
import type { Job } from "../storage/transaction.ts";
import type { App } from "./app.ts";
import type { Query } from "./query.ts";

export { type Invite, inviteIn, invitePath } from "../live/invite.ts";
export type { Membership } from "../live/membership.ts";
export type { Connection, Session } from "../live/session.ts";
export { type Obstacle, VisitFailure } from "../live/visits.ts";

/** The open campaign's live table. Each command throws if it cannot be done. */
export class LiveTable {
  readonly session: ReadonlySignal<Session | undefined>;

  constructor(private readonly app: App) {
    const { store, clock, campaign } = app;
    const session = signal<Session>();
    const scope = computed(() => campaign.snapshot.value.bookkeeping.isLive && campaign.id.value);
    effect(() => {
      const id = scope.value;
      const started = id ? untracked(() => new Session(store, clock, id)) : undefined;
      session.value = started;
      return () => started && void this.end(started);
    });
    this.session = session;
  }

  get member(): Membership | undefined {
    return this.session.value?.member.value;
  }

  async host(relay: string): Promise<void> {
    const { store, clock, campaign, newId } = this.app;
    const scope = campaign.id.peek();
    await store.saveOrThrow(host(scope, clock, await openTable({ relay, secret: newSecret() }, newId(), clock)));
  }

  /** The relay is told to shut the old table as soon as it can be reached. */
  async replaceInvite(): Promise<void> {
    const { store, clock, campaign } = this.app;
    const { invite, phone, offset } = this.member as Membership;
    const contact = { invite: { ...invite, secret: newSecret() }, phone, offset };
    await store.saveOrThrow(host(campaign.id.peek(), clock, contact));
  }

  /** Tells whether the relay has been told. */
  async stopHosting(): Promise<boolean> {
    const { invite, phone } = this.member as Membership;
    await this.change(retireInvite);
    return closeTable(invite, phone);
  }

  async join(invite: Invite): Promise<void> {
    const { store, clock, newId, setPrefs } = this.app;
    const isAtIt = (member: Membership): boolean => member.invite.secret === invite.secret && !member.isClosed;
    const known = await store.query((tx) => findMembership(tx, isAtIt));
    if (known) await setPrefs({ campaign: known.scope });
    else {
      const { contact, rows } = await fetchTable(invite, newId(), clock);
      await store.saveOrThrow(join(newId(), clock, contact, rows));
    }
    await this.app.campaign.load();
  }

  async leave(): Promise<void> {
    const scope = this.app.campaign.id.peek();
    await this.change(({ table, phone }) => {
      table.seats = Object.fromEntries(Object.entries(table.seats).filter(([, holder]) => holder !== phone));
    });
    await this.app.store.saveOrThrow(leave(scope));
  }

  setSeat(sheet: string, isMine: boolean): Promise<void> {
    return this.change(({ table, phone }) => {
      if (isMine) table.seats[sheet] = phone;
      else if (table.seats[sheet] === phone) delete table.seats[sheet];
    });
  }

  setSecret(isSecret: boolean): Promise<void> {
    return this.change((member) => {
      member.isSecret = isSecret;
    });
  }

  /** A table whose GM has deleted or erased its campaign would otherwise stay open to anyone with the invite. */
  private async end(session: Session): Promise<void> {
    session.stop();
    const member = session.member.peek();
    if (!member || !isGm(member)) return;
    let isGone = false;
    const unhost: Job = async (tx) => {
      isGone = await unhostIfGone(session.scope)(tx);
    };
    await this.app.store.saveIfAble(unhost).catch(() => {});
    if (isGone) await closeTable(member.invite, member.phone);
  }

  private async change(change: (member: Membership) => void): Promise<void> {
    demand(await this.session.peek()?.change(change), "This phone cannot save just now, so nothing was changed.");
  }
}

const tables = new WeakMap<App, LiveTable>();

export function liveTableOf(app: App): LiveTable {
  const table = tables.get(app) ?? new LiveTable(app);
  tables.set(app, table);
  return table;
}

/** The characters in this phone's other campaigns that the open one lacks, each as it was last played. */
export const charactersToBringQuery =
  ({ campaign }: App): Query<Sheet[]> =>
  async (tx) => {
    const sheets = (await readCampaigns(tx))
      .filter(({ bookkeeping }) => bookkeeping.deletedAt === undefined)
      .sort((a, b) => (b.bookkeeping.changedAt ?? 0) - (a.bookkeeping.changedAt ?? 0))
      .flatMap(({ parts }) => partyOf(parts))
      .filter((sheet) => isPlayed(sheet) && !findSheet(campaign.state.peek(), sheet.id));
    return sheets.filter((sheet, index) => sheets.findIndex(({ id }) => id === sheet.id) === index);
  };
