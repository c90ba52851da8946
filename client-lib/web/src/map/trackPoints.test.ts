import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { TrackPointSchema } from "../gen/hexfleet/preview_pb";
import { crossesAhead } from "./trackPoints";

const at = (q: number, r: number, round: number, phase: number) =>
  create(TrackPointSchema, { q, r, round, phase });

test("a course crosses a track only ahead of what runs on it", () => {
  const course = [at(0, 0, 1, 4), at(1, 0, 1, 5), at(2, 0, 1, 6)];
  expect(crossesAhead(course, [at(1, -1, 1, 4), at(1, 0, 2, 1)])).toBe(true);
  expect(crossesAhead(course, [at(2, -1, 1, 4), at(2, 0, 1, 5)])).toBe(false);
  expect(crossesAhead(course, [at(3, -1, 1, 4), at(3, 0, 2, 1)])).toBe(false);
});
