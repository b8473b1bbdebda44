// What both scripts use. Python joins this file to the front of each.

function element(tag, className, parent, text = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
  parent?.append(made);
  return made;
}

function wantsMotion() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A widget's root, its line of messages, and its link to Python. `show` draws each scene. */
class Stage {
  constructor(model, el, className) {
    this.model = model;
    this.root = element("div", `pc-widget ${className}`, el);
    this.root.tabIndex = -1;
    // Jupyter would take A, S, Z and the arrows for its own shortcuts.
    this.root.dataset.lmSuppressShortcuts = "true";
    this.root.addEventListener("keydown", (event) => event.stopPropagation());
    this.status = element("div", "pc-status");
    this.status.setAttribute("role", "status");
  }

  get scene() {
    return this.model.get("_scene");
  }

  send(action, value = null) {
    this.root.dataset.waiting = "true";
    this.model.send({ action, value, position: this.scene.position });
  }

  /** Shows every scene from now on, and returns the function that stops it. */
  start(show) {
    const answered = (isNews) => {
      delete this.root.dataset.waiting;
      const hadFocus = this.root.contains(document.activeElement);
      this.status.textContent = this.scene.message;
      this.status.classList.toggle("pc-refused", Boolean(this.scene.refused));
      show(this.scene, isNews);
      // The focus must not leave with a button that is gone, or the next key is Jupyter's.
      const focused = document.activeElement;
      if (hadFocus && !(this.root.contains(focused) && focused.offsetParent)) {
        (this.root.querySelector("[data-home]") ?? this.root).focus({ preventScroll: true });
      }
    };
    const onChange = () => answered(true);
    answered(false);
    this.model.on("change:_scene", onChange);
    return () => this.model.off("change:_scene", onChange);
  }
}
