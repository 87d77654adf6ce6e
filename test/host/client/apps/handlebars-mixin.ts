import { deepClone } from "../../shared/objects.ts";
import { h } from "../dom.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

function parsePart(id, markup) {
  const { children } = h("template", { html: markup }).content;
  if (children.length !== 1) throw new Error(`The part "${id}" must render a single HTML element`);
  children[0].dataset.applicationPart = id;
  return children[0];
}

const scroller = (element, selector) => (selector === "" ? element : element.querySelector(selector));

export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors = {};
    parts = {};

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const parts = options.parts.map((id) => this.#descriptors[id]);
      if (parts.includes(undefined)) throw new Error(`Not all of these are parts: ${options.parts.join(", ")}`);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(id, context) {
      context.partId = `${this.id}-${id}`;
      return context;
    }

    async _renderHTML(context, options) {
      const elements = {};
      for (const id of options.parts) {
        const { template, classes = [] } = this.#descriptors[id];
        elements[id] = parsePart(
          id,
          await renderTemplate(template, await this._preparePartContext(id, context, options)),
        );
        elements[id].classList.add(...classes);
      }
      return elements;
    }

    _replaceHTML(elements, content, options) {
      for (const [id, element] of Object.entries(elements)) {
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        if (prior) {
          const state = {};
          this._preSyncPartState(id, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(id, element, prior, state);
        } else content.append(element);
        this.parts[id] = element;
        this._attachPartListeners(id, element, options);
      }
    }

    /** Focus survives only on an element that has an id or a name, and scrolling only where the part lists it. */
    _preSyncPartState(id, element, prior, state) {
      const focused = prior.querySelector(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#descriptors[id].scrollable ?? []).flatMap((selector) => {
        const [before, after] = [scroller(prior, selector), scroller(element, selector)];
        return before && after ? [[after, before.scrollTop, before.scrollLeft]] : [];
      });
    }

    _syncPartState(id, element, prior, state) {
      if (state.focus) element.querySelector(state.focus)?.focus();
      for (const [target, top, left] of state.scrollPositions) if (top || left) target.scrollTo(left, top);
    }

    _attachPartListeners() {}
  };
