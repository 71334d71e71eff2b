import type { Policy } from "../../policy/policy.js";
import { factsForm } from "./facts-form.js";
import { AS_TYPED, html, type Html } from "./html.js";

/** Where the box runs a call that does not say, until the reviewer changes it. */
export const BOX_FOLDERS = { cwd: "/project", home: "/home/user" };

export function tryPanel(policy: Policy): Html {
  return html`<aside id="try" aria-labelledby="try-title" tabindex="-1">
${policy.kind === "rules" ? commandBox() : factsForm(policy.rulebook)}
<div id="verdict" role="status" tabindex="-1"></div>
<button id="back" type="button" hidden>Back to the example</button>
<dl id="values" aria-label="Facts"></dl>
<div id="reasons"></div>
<details id="raw" hidden><summary>The input and the decision as JSON</summary><pre></pre></details>
<noscript>Trying an input needs JavaScript.</noscript>
</aside>`;
}

function commandBox(): Html {
  return html`<h2 id="try-title"><label for="input">Try a command or a call</label></h2>
<textarea id="input" rows="3" ${AS_TYPED} placeholder="git status &amp;&amp; npm test"></textarea>
<details id="shell"><summary>Where it runs</summary><div class="fields">
<label><span>tool</span><select name="tool" autocomplete="off"><option>bash</option><option>pwsh</option></select><span class="own"></span></label>
<label><span>cwd</span><input name="cwd" value="${BOX_FOLDERS.cwd}" placeholder="/" ${AS_TYPED} /><span class="own"></span></label>
<label><span>home</span><input name="home" value="${BOX_FOLDERS.home}" placeholder="unknown" ${AS_TYPED} /><span class="own"></span></label>
</div></details>`;
}
