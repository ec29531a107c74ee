import type { JSX } from "preact";
import { StandInNotice, StorageNotice } from "./storage-notices.tsx";
import { UpdateNotice } from "./update-notice.tsx";

export const Notices = (): JSX.Element => (
  <>
    <StorageNotice />
    <StandInNotice />
    <UpdateNotice />
  </>
);
