export type {
  Giving,
  Invitation,
  Invitee,
  OpenRequest,
  Reply,
  Request,
  Role,
  SeatCard,
  Sharing,
  Sight,
  Stamp,
  TableSettings,
  Transcript,
  Waiting,
} from "./protocol.ts";
export { RemoteSeat, share } from "./remote-seat.ts";
export type { News, Watch, Watching } from "./watch.ts";
