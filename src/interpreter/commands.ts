export interface SimpleCommand {
  commandWord: string;
  tokens: string[];
}

interface Word {
  text: string;
  isRedirectTarget: boolean;
}

/** Cuts a command string into simple commands, one character at a time. */
export function simpleCommands(text: string): SimpleCommand[] {
  const commands: Word[][] = [[]];
  let word: string | undefined;
  let quote: string | undefined;
  let isRedirectTarget = false;
  const add = (chars: string) => (word = (word ?? "") + chars);
  const endWord = () => {
    if (word === undefined) return;
    commands.at(-1)?.push({ text: word, isRedirectTarget });
    word = undefined;
    isRedirectTarget = false;
  };

  for (let at = 0; at < text.length; at++) {
    const [char, next] = [text.charAt(at), text.charAt(at + 1)];
    const escapes = quote === undefined || (quote === '"' && '"\\$`'.includes(next));
    if (char === "\\" && next !== "" && escapes) add(text.charAt(++at));
    else if (char === quote) quote = undefined;
    else if (quote !== undefined) add(char);
    else if (char === "'" || char === '"') {
      quote = char;
      add("");
    } else if (char === " " || char === "\t") endWord();
    else if (char === ">" || char === "<" || char + next === "&>") {
      if (char === "&") at++;
      else if (/^\d+$/.test(word ?? "")) word = undefined;
      endWord();
      isRedirectTarget = true;
    } else if ("\n;|&".includes(char)) {
      if (char + next === "&&") at++;
      endWord();
      commands.push([]);
    } else add(char);
  }
  endWord();

  return commands
    .filter((words) => words.length > 0)
    .map((words) => {
      const first = words.find(({ isRedirectTarget }) => !isRedirectTarget);
      const tokens = words.filter((other) => other !== first).map(({ text }) => text);
      return { commandWord: first?.text ?? "", tokens };
    });
}
