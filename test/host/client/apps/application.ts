import { deepClone, isPlain } from "../../shared/objects.ts";
import { track } from "../activity.ts";
import { h } from "../dom.ts";
import { report } from "../faults.ts";
import { Hooks } from "../hooks.ts";
import { labelOf } from "../i18n.ts";
import { Semaphore } from "../utils.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, drawControls, place, raise } from "./frame.ts";

export const instances = new Map();
let lastId = 0;

function classChain(Class) {
  return Class === ApplicationV2 ? [Class] : [Class, ...classChain(Object.getPrototypeOf(Class))];
}

function mergeOptions(target, options) {
  for (const [key, value] of Object.entries(options)) {
    if (Array.isArray(value) && Array.isArray(target[key])) target[key].push(...value);
    else if (isPlain(value) && isPlain(target[key])) mergeOptions(target[key], value);
    else target[key] = deepClone(value);
  }
  return target;
}

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { frame: true, positioned: true, title: "", controls: [], contentTag: "section", contentClasses: [] },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };
  static TABS = {};

  #queue = new Semaphore(1);
  #element = null;
  window = {};
  rendered = false;
  tabGroups = Object.fromEntries(Object.entries(this.constructor.TABS).map(([group, tabs]) => [group, tabs.initial]));

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const declaring = classChain(this.constructor).filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    lastId += 1;
    const layers = [...declaring.map((Class) => Class.DEFAULT_OPTIONS).toReversed(), options];
    return layers.reduce(mergeOptions, { uniqueId: String(lastId) });
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title() {
    return labelOf(this.options.window.title);
  }
  get element() {
    return this.#element;
  }
  get form() {
    return this.options.tag === "form" ? this.#element : null;
  }
  get classList() {
    return this.#element?.classList;
  }
  get hasFrame() {
    return this.options.window.frame;
  }

  #callHooks(prefix, ...args) {
    for (const { name } of classChain(this.constructor)) Hooks.callAll(prefix + name, this, ...args);
  }

  async render(options = {}, more = {}) {
    const given = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return track(this.#queue.add(() => this.#render(given)));
  }

  async #render(options) {
    if ((!this.rendered && !options.force) || this._canRender(options) === false) return this;
    options.isFirstRender = !this.rendered;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    if (options.isFirstRender) await this.#open(options);
    this._replaceHTML(result, this.window.content ?? this.#element, options);
    this._updateFrame(options);
    this.rendered = true;
    if (options.isFirstRender || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.#element, context, options);
    this.dispatchEvent(new Event("render"));
    return this;
  }

  async #open(options) {
    this.#element = await this._renderFrame(options);
    this._attachFrameListeners();
    instances.get(this.id)?.element.remove();
    instances.set(this.id, this);
    document.body.append(this.#element);
    if (!this.hasFrame) return;
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    drawControls(this, controls);
  }

  async _renderFrame() {
    const { tag, classes } = this.options;
    const element = h(tag, { id: this.id, class: [...(this.hasFrame ? ["application"] : []), ...classes].join(" ") });
    if (this.hasFrame) this.window = buildFrame(this, element);
    return element;
  }

  _updateFrame({ window: wanted }) {
    if (!this.hasFrame || wanted?.title === undefined) return;
    this.window.title.textContent = wanted.title;
    this.#element.ariaLabel = wanted.title;
  }

  _configureRenderOptions(options) {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  async close(options = {}) {
    return track(this.#queue.add(() => this.#close(options)));
  }

  async #close(options) {
    if (!this.rendered) return this;
    await this._preClose(options);
    this.#element.remove();
    this.rendered = false;
    if (instances.get(this.id) === this) instances.delete(this.id);
    this._onClose(options);
    this.#callHooks("close");
    this.dispatchEvent(new Event("close"));
    this.#element = null;
    return this;
  }

  setPosition(position) {
    if (this.#element && this.options.window.positioned)
      this.position = place(this.#element, { ...this.position, ...position });
    return this.position;
  }

  bringToFront() {
    raise(this.#element);
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs, initial, labelPrefix } = this._getTabsConfig(group);
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map(({ id, cssClass, ...tab }) => {
      const active = this.tabGroups[group] === id;
      const classes = [cssClass, active && "active"].filter(Boolean).join(" ");
      return [id, { group, id, active, cssClass: classes, label: labelPrefix && `${labelPrefix}.${id}`, ...tab }];
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab, group) {
    const all = (selector) => [...this.#element.querySelectorAll(`${selector}[data-group="${group}"][data-tab]`)];
    const links = all(".tabs ");
    if (!links.some((link) => link.dataset.tab === tab)) throw new Error(`No link inside .tabs for ${group}.${tab}`);
    for (const element of [...links, ...all(".tab")]) element.classList.toggle("active", element.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  _attachFrameListeners() {
    const listen = (type, listener) => this.#element.addEventListener(type, (event) => track(listener(event)));
    listen("click", (event) => this.#onClick(event));
    listen("auxclick", (event) => this.#onClick(event));
    if (!this.form) return;
    listen("submit", (event) => this._onSubmitForm(this.options.form, event));
    listen("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return undefined;
    const { action, tab, group } = target.dataset;
    if (target.matches("form button:not([type])")) report(`The "${action}" button has no type, so it submits its form`);
    this.window.controlsDropdown?.classList.toggle("expanded", action === "toggleControls" ? undefined : false);
    if (action === "toggleControls") return undefined;
    if (action === "close") return this.close();
    if (action === "tab") return this.changeTab(tab, group, { event });
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    return (entry.buttons ?? [0]).includes(event.button) && (entry.handler ?? entry).call(this, event, target);
  }

  _onClickAction(event, target) {
    const inEditor = event.composedPath().some(({ localName }) => localName === "prose-mirror");
    if (!inEditor) report(`${this.constructor.name} has no action "${target.dataset.action}"`);
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) void track(this._onSubmitForm(config, event));
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    await handler?.call(this, event, this.form, new FormDataExtended(this.form));
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options) {
    const event = new SubmitEvent("submit", { cancelable: true });
    return this.options.form.handler.call(this, event, this.form, new FormDataExtended(this.form), options);
  }

  _canRender() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _preClose() {}
  _onClose() {}
}
