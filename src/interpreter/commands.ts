export interface SimpleCommand {
  commandWord: string;
  tokens: string[];
}

/** Cuts a command string into simple commands, one character at a time. */
export function simpleCommands(text: string): SimpleCommand[] {
  const commands: SimpleCommand[] = [];
  const tokens: string[] = [];
  let commandWord: string | undefined;
  let word: string | undefined;
  let quote: string | undefined;
  let isRedirectTarget = false;
  const add = (chars: string) => (word = (word ?? "") + chars);
  const endWord = () => {
    if (word === undefined) return;
    if (commandWord === undefined && !isRedirectTarget) commandWord = word;
    else tokens.push(word);
    word = undefined;
    isRedirectTarget = false;
  };
  const endCommand = () => {
    endWord();
    if (commandWord === undefined && tokens.length === 0) return;
    commands.push({ commandWord: commandWord ?? "", tokens: tokens.splice(0) });
    commandWord = undefined;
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
      endCommand();
    } else add(char);
  }
  endCommand();
  return commands;
}
