//! From each action and command to the code that carries it out.

use super::{Action, Command, Editor, Effect, Form, Purpose, Replacement, Tab, Tool, Transform};

const ZOOM_STEP: f32 = 1.5;

impl Editor {
    pub(super) fn dispatch(&mut self, action: Action) {
        match action {
            Action::Run(command) if command.is_enabled(self) => self.run(command),
            Action::Run(_) | Action::Nothing => {}
            Action::Answer(index) => {
                let chosen = self.prompts.pop_front().and_then(|prompt| prompt.choices.into_iter().nth(index));
                self.dispatch(chosen.map_or(Action::Nothing, |(_, action)| action));
            }
            Action::Configure(settings) => self.settings = *settings,
            Action::Pointer(pointer) => self.point(pointer),
            Action::Arrow(dir) => self.arrow(dir),
            Action::ExtendSelection(dir) => self.extend_selection(dir),
            Action::GoTo(pos) => self.go_to(pos),
            Action::Resize(size) => self.resize(size),
            Action::BrushSize(size) => self.drawing.set_brush(size),
            Action::FillRectangles(filled) => self.drawing.fills_rectangles = filled,
            Action::Paste(text) => self.paste(text),
            Action::Replace(replacement) => self.replace_or_ask(replacement),
            Action::DiscardAnd(replacement) => self.replace(replacement),
            Action::Ask(purpose) => self.ask_for_file(purpose),
            Action::Picked { purpose, path, confirmed } => self.picked(purpose, path, confirmed),
            Action::Save(request) => self.save(*request),
            Action::SaveAsLayout(layout) => self.ask_for_file(Purpose::Save { layout: Some(layout), then: None }),
            Action::ExportPicture(options) => {
                self.settings.picture = options.clone();
                self.ask_for_file(Purpose::Picture(options));
            }
            Action::Recovery(choice) => self.recover(choice),
            Action::Stepping(stepping) => self.stepper.change(stepping),
            Action::WorkOut(fact) => self.analysis.work_out(fact),
            Action::ShadeShortest(shade) => self.analysis.shades_shortest = shade,
            Action::CheckMode(mode) => self.checking.mode = mode,
            Action::SetAnswer(text) => self.checking.set_answer(text),
        }
    }

    fn run(&mut self, command: Command) {
        let show = |form| Effect::Show(form);
        match command {
            Command::New => self.effects.push(show(Form::New)),
            Command::Open => self.replace_or_ask(Replacement::Browse),
            Command::Generate => self.effects.push(show(Form::Generate)),
            Command::Save => self.save_in_place(None),
            Command::SaveAs => self.ask_for_file(Purpose::Save { layout: None, then: None }),
            Command::ExportPath => self.begin_export_path(),
            Command::ExportPicture => self.effects.push(show(Form::Picture)),
            Command::ShowReading => {
                let origin = &self.document.origin;
                self.effects
                    .extend(origin.source.clone().map(|source| show(Form::Reading(source, origin.options.clone()))));
            }
            Command::PreviousMaze => self.turn_to(self.document.origin.index - 1),
            Command::NextMaze => self.turn_to(self.document.origin.index + 1),
            Command::Quit => self.replace_or_ask(Replacement::Quit),
            Command::Undo => self.travel(super::Document::undo),
            Command::Redo => self.travel(super::Document::redo),
            Command::Cut => self.copy(true),
            Command::Copy => self.copy(false),
            Command::Paste => self.effects.push(Effect::RequestPaste),
            Command::SelectAll => self.select_all(),
            Command::Delete => self.transform(Transform::Clear),
            Command::Escape => self.escape(),
            Command::Resize => self.effects.push(show(Form::Resize)),
            Command::ClearWalls => {
                self.drawing.selection = None;
                self.transform(Transform::Clear);
            }
            Command::Transform(transform) => self.transform(transform),
            Command::Tool(tool) => {
                // The tool's hint takes the line over.
                self.status.clear();
                self.drawing.pick(tool);
            }
            Command::WriteWall => self.write_at_cursor(true),
            Command::WriteFloor => self.write_at_cursor(false),
            Command::UseTool => self.click_at_cursor(),
            Command::Place(end) => self.place_at_cursor(end),
            Command::Solve => {
                self.analysis.solve();
                self.open_tab(Tab::Path);
            }
            Command::ClearPath => self.analysis.is_live = false,
            Command::CopyPath => self.copy_path(),
            Command::RemoveBlockingWalls => self.remove_blocking_walls(),
            Command::Tab(tab) => self.open_tab(tab),
            Command::Play => self.stepper.toggle_play(),
            Command::StepForward => self.stepper.step(1),
            Command::StepBack => self.stepper.step(-1),
            Command::LayerForward => self.stepper.jump(crate::search::step::Log::next_layer),
            Command::LayerBack => self.stepper.jump(crate::search::step::Log::previous_layer),
            Command::ToBeginning => self.stepper.step(i32::MIN),
            Command::ToEnd => self.stepper.step(i32::MAX),
            Command::Faster => self.stepper.scale_speed(2.0),
            Command::Slower => self.stepper.scale_speed(0.5),
            Command::CopyTable => self.copy_table(),
            Command::CheckAnswer => self.checking.is_asked = true,
            Command::Stress => self.stress(),
            Command::Rerun => self.rerun(),
            Command::OpenFinding => self.replace_or_ask(Replacement::Finding),
            Command::CancelWork => self.cancel_work(),
            Command::ZoomIn => self.effects.push(Effect::Zoom(ZOOM_STEP)),
            Command::ZoomOut => self.effects.push(Effect::Zoom(ZOOM_STEP.recip())),
            Command::Fit => self.effects.push(Effect::Fit),
            Command::GoTo => self.effects.push(show(Form::GoTo)),
            Command::FullScreen => self.effects.push(Effect::ToggleFullScreen),
            Command::Shortcuts => self.effects.push(show(Form::Shortcuts)),
            Command::About => self.effects.push(show(Form::About)),
        }
    }

    /// A click inspects in the Search tab, until a drawing tool is picked there.
    pub(super) fn open_tab(&mut self, tab: Tab) {
        match (std::mem::replace(&mut self.tab, tab), tab) {
            (Tab::Search, Tab::Search) => {}
            (_, Tab::Search) => self.drawing.pick(Tool::Inspect),
            _ => self.drawing.stop_inspecting(),
        }
    }
}
