// Runs in the page before the app does. WebKit's driver can neither find by role nor tell of errors, so this does both.
import { Ivya } from 'ivya';

const FAULTS = 'probe.faults';
const faults = () => JSON.parse(sessionStorage.getItem(FAULTS) ?? '[]');
const note = (fault) => sessionStorage.setItem(FAULTS, JSON.stringify([...faults(), fault]));

function noteError({ message, filename, target }) {
  if (message) note(`${message} (${filename})`);
  // Firefox calls it an error to preload a module that it has already.
  else if (target.rel !== 'modulepreload') note(`Not loaded: ${target.src ?? target.href}`);
}

// Captured, so that a script or a picture that fails to load is heard too.
addEventListener('error', noteError, { capture: true });
addEventListener('unhandledrejection', ({ reason }) => note(`Unhandled ${reason}`));
addEventListener('securitypolicyviolation', (event) =>
  note(`Policy ${event.violatedDirective} refused ${event.blockedURI}`),
);
for (const level of ['warn', 'error']) console[level] = (...parts) => note(parts.join(' '));

/** The length of each sound that has played, and was not only queued. */
const sounds = [];
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...args) {
  const startedAt = this.context.currentTime;
  this.addEventListener('ended', () => this.context.currentTime > startedAt && sounds.push(this.buffer.duration));
  start.apply(this, args);
};

const ivya = Ivya.create({ browser: 'webkit' });
const all = (selector) => ivya.querySelectorAll(ivya.parseSelector(selector), document);

function only(selector) {
  const found = all(selector);
  if (found.length !== 1) throw new Error(`${found.length} elements match ${selector}`);
  return found[0];
}

/** Where to click, once the element is enabled, still and uncovered. */
async function aim(selector) {
  const element = only(selector);
  if (element.matches(':disabled, [aria-disabled="true"]')) throw new Error(`${selector} is disabled`);
  const centre = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const isHit = (point) => {
    const hit = document.elementFromPoint(...point);
    return element.contains(hit) || hit?.closest('label')?.control === element;
  };
  if (!isHit(centre())) element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const before = centre();
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const point = centre();
  if (String(point) !== String(before) || !isHit(point)) throw new Error(`${selector} is moving or covered`);
  return point;
}

function takeFaults() {
  const taken = faults();
  sessionStorage.removeItem(FAULTS);
  return taken;
}

window.probe = { all, only, aim, sounds, takeFaults };
