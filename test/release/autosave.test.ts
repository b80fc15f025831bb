import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Autosave } from "../../cli/autosave";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Makes `changeCount` changes 10 ms apart, each adding 1 kB to the world. Returns the total bytes saved. */
function measureOutput(changeCount) {
  let [worldBytes, outputBytes] = [0, 0];
  const save = () => {
    outputBytes += worldBytes;
    return worldBytes;
  };
  const autosave = new Autosave(save, vi.fn());
  for (let index = 0; index < changeCount; index++) {
    worldBytes += 1000;
    autosave.scheduleSave();
    vi.advanceTimersByTime(10);
  }
  return outputBytes;
}

test("output grows linearly with the number of changes", () => {
  const ratio = measureOutput(20_000) / measureOutput(2000);
  expect(ratio).toBeGreaterThan(9);
  expect(ratio).toBeLessThan(12);
});

test("a steady stream of changes does not postpone the save, and no change means no save", () => {
  const save = vi.fn(() => 1000);
  const autosave = new Autosave(save, vi.fn());
  for (let index = 0; index < 20; index++) {
    autosave.scheduleSave();
    vi.advanceTimersByTime(10);
  }
  expect(save).toHaveBeenCalledTimes(1);
  vi.advanceTimersByTime(60_000);
  autosave.flushChanges();
  expect(save).toHaveBeenCalledTimes(1);
});

test("a failure is reported once and retried without a new change, and the recovery is reported", () => {
  const save = vi.fn(() => {
    throw new Error("Disk full.");
  });
  const report = vi.fn();
  new Autosave(save, report).scheduleSave();
  vi.advanceTimersByTime(10_000);
  expect(report.mock.calls).toEqual([[expect.stringContaining("Disk full.")]]);
  save.mockImplementation(() => 1000);
  vi.advanceTimersByTime(2000);
  expect(report.mock.calls.slice(1)).toEqual([[expect.stringContaining("up to date")]]);
});
