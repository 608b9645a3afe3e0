/** The pickers of the editing and set-up screens, on WordPress's own media library and jQuery UI. */
import './admin.css';

/** A chosen file or related item. */
interface Entry {
  id: number;
  label: string;
  picture?: string;
}

interface Attachment {
  id: number;
  title: string;
  sizes?: Record<string, { url: string } | undefined>;
}

interface MediaFrame {
  on(event: 'select', listener: () => void): void;
  open(): void;
  state(): { get(name: 'selection'): { toJSON(): Attachment[] } };
}

declare const wp: { media(options: object): MediaFrame };
declare const jQuery: (element: Element) => { sortable(options: object): void; autocomplete(options: object): void };

function part<Part extends HTMLElement>(parent: ParentNode, selector: string): Part {
  const found = parent.querySelector<Part>(selector);
  if (!found) throw new Error(`The picker has no ${selector}`);
  return found;
}

function add(picker: HTMLElement, { id, label, picture }: Entry): void {
  const list = part(picker, 'ul');
  if (!picker.dataset.many) list.replaceChildren();
  if (list.querySelector(`input[value="${id}"]`)) return;
  const entry = document.importNode(part<HTMLTemplateElement>(picker, 'template').content, true);
  part<HTMLInputElement>(entry, 'input').value = String(id);
  part(entry, 'span').textContent = label;
  if (picture) part<HTMLImageElement>(entry, 'img').src = picture;
  list.append(entry);
}

function chooseFiles(picker: HTMLElement, button: HTMLElement): void {
  const frame = wp.media({
    title: button.textContent,
    library: { type: button.dataset.library },
    multiple: picker.dataset.many ? 'add' : false,
  });
  frame.on('select', () => {
    for (const { id, title, sizes } of frame.state().get('selection').toJSON()) {
      add(picker, { id, label: title, picture: (sizes?.medium ?? sizes?.full)?.url });
    }
  });
  frame.open();
}

function findByTyping(picker: HTMLElement, field: HTMLInputElement): void {
  jQuery(field).autocomplete({
    source: field.dataset.source,
    autoFocus: true,
    response(_: Event, { content }: { content: Entry[] }) {
      if (content.length === 0) content.push({ id: 0, label: field.dataset.nothing ?? '' });
    },
    focus: () => false,
    select(_: Event, { item }: { item: Entry }) {
      if (item.id) add(picker, item);
      field.value = '';
      return false;
    },
  });
  // Enter would otherwise submit the whole form.
  field.addEventListener('keydown', (event) => event.key === 'Enter' && event.preventDefault());
}

for (const picker of document.querySelectorAll<HTMLElement>('.studio-picker')) {
  const field = picker.querySelector<HTMLInputElement>('[data-source]');
  if (field) findByTyping(picker, field);
  if (picker.dataset.many) jQuery(part(picker, 'ul')).sortable({ tolerance: 'pointer' });

  picker.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest('button');
    const entry = button?.closest('li');
    if (button?.dataset.library) chooseFiles(picker, button);
    if (button?.value === 'remove') entry?.remove();
    // Moving the neighbour leaves the focus on the button.
    if (button?.value === 'earlier' && entry?.previousElementSibling) entry.after(entry.previousElementSibling);
  });
}
