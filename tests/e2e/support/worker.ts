import type { Page } from "@playwright/test";
import type { Answer } from "./programs";

export type TimedAnswer = Answer & { ms: number };

/** Starts the site's worker in `page`, and asks Hard about each position. Without `nodes` it takes its own time. */
export function askWorker(page: Page, positions: string[], nodes: number | null): Promise<TimedAnswer[]> {
  return page.evaluate(
    async ({ positions, nodes }) => {
      const worker = new Worker(`${document.documentElement.dataset.worker}/worker-loader.js`);
      const reply = () => new Promise<string>((resolve) => (worker.onmessage = ({ data }) => resolve(String(data))));
      await reply();
      const answers = [];
      for (const position of positions) {
        const asked = performance.now();
        worker.postMessage(JSON.stringify({ id: 0, position, rules: "", finished: [], level: "hard", seed: 1, nodes }));
        const { Answer: answer } = JSON.parse(await reply()) as { Answer: { play: string; nodes: number } };
        answers.push({ move: answer.play, nodes: answer.nodes, ms: performance.now() - asked });
      }
      return answers;
    },
    { positions, nodes },
  );
}
