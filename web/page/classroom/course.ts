// The lessons of web/lessons, in the page's language where they have been translated.
import { unwrap } from "../../library/engine.ts";
import { fetchText, release } from "../assets.ts";
import type { Page } from "../page.ts";
import type { Lesson } from "./engine.ts";

export interface Unit extends Lesson {
  name: string;
  exercises: string[];
}

export async function loadCourse({ engine }: Page): Promise<Unit[]> {
  const lines = (await fetchText("lessons/course.txt")).trim().split("\n");
  return Promise.all(
    lines.map(async (line) => {
      const [name = "", ...exercises] = line.match(/[\w-]+/g) ?? [];
      const translated = `lessons/${document.documentElement.lang}/${name}.txt`;
      const contents = await fetchText(translated in release.files ? translated : `lessons/en/${name}.txt`);
      return { name, exercises, ...unwrap(engine.readLesson(contents)) };
    }),
  );
}
