import type { JSX } from "preact";
import { LiveBarGate } from "./live-gate.tsx";
import { StandInNotice, StorageNotice } from "./storage-notices.tsx";
import { UpdateNotice } from "./update-notice.tsx";

export const Notices = (): JSX.Element => (
  <>
    <StorageNotice />
    <StandInNotice />
    <UpdateNotice />
    <LiveBarGate />
  </>
);
