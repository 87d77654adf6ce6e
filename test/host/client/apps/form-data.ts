function cast(value, type) {
  if (Array.isArray(value)) return value.map((entry) => cast(entry, type));
  if (value === null) return null;
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value !== "false" && Boolean(value);
  return type === "JSON" ? JSON.parse(value) : value;
}

function valueOf(field) {
  const type = field.dataset.dtype ?? (["number", "range"].includes(field.type) ? "Number" : "String");
  if (field.type === "checkbox") {
    return field.hasAttribute("value") ? cast(field.checked ? field.value : null, type) : field.checked;
  }
  if (field.type === "select-multiple")
    return cast(
      [...field.selectedOptions].map(({ value }) => value),
      type,
    );
  return cast(field.value, type);
}

/** Every named, enabled control of a form, cast as Foundry casts it. A repeated name gives an array. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form) {
    super();
    const fields = [...form.elements].filter((field) => field.name && !field.matches("button, fieldset, :disabled"));
    for (const [name, same] of Map.groupBy(fields, (field) => field.name)) {
      const values = same.filter((field) => field.type !== "radio" || field.checked).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
      this.set(name, this.object[name]);
    }
    for (const image of form.querySelectorAll("img[data-edit]"))
      this.object[image.dataset.edit] = image.getAttribute("src");
  }
}
