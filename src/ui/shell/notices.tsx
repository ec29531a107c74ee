import type { JSX } from "preact";
import { RecapNotice } from "./recap-notice.tsx";
import { StandInNotice, StorageNotice } from "./storage-notices.tsx";
import { UpdateNotice } from "./update-notice.tsx";

export const Notices = (): JSX.Element => (
  <>
    <StorageNotice />
    <StandInNotice />
    <UpdateNotice />
    <RecapNotice />
  </>
);
