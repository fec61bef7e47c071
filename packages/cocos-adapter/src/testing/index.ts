export { CAPTURE_FORMAT_VERSION, type Capture, type CaptureEvent, parseCapture } from "../net/capture";
export { type FakeHost, type FakeSocket, fakeHost } from "./fake-host";
export { type ManualClock, manualClock } from "./manual-clock";
export { type Recording, recordClient } from "./record";
export { type Difference, type Replay, type ReplayOptions, replayCapture } from "./replay";
export { createTestTable, type TestTable, type TestTableOptions } from "./test-table";
