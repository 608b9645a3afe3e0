export interface Question {
  id: number;
  name: string;
  value?: number;
}

/** Answers the benchmark's questions of this name. */
export function answer(name: string, reply: (value: number) => unknown): void {
  process.on('message', (question: Question) => {
    if (question.name === name) process.send?.({ id: question.id, answer: reply(question.value ?? 0) });
  });
}
