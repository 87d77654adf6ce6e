// The bundler's way in to the style sheets, which it joins in the order of their names.
import.meta.glob("../../styles/*.css", { eager: true });
