// What the Export dialog offers. web/page/export.ts has the types.
#include <emscripten/bind.h>

#include "bindings/common/js.hpp"
#include "bindings/page/page.hpp"
#include "data/write/libsvm.hpp"
#include "scene/exports.hpp"
#include "scene/store/scene_format.hpp"
#include "ui/figure/figure.hpp"
#include "ui/tune/candidate_name.hpp"

namespace bindings {
namespace {

/// A file on its way out: each call gives some more of it, or nothing at the end.
struct Pieces {
  std::function<std::optional<std::string>()> next;
};

val hand_out(Pieces pieces) { return val(std::make_shared<Pieces>(std::move(pieces))); }

/// As bytes, since decoding would drop a byte order mark.
val next_piece(const Pieces& pieces) {
  const std::optional<std::string> piece = pieces.next();
  return piece ? typed_array(std::vector<std::uint8_t>(piece->begin(), piece->end())) : val::undefined();
}

/// A file must not give away what an exercise hides.
text::Result<void> check_model(const scene::Session& session) {
  if (session.hidden.meets(scene::result_parts)) return text::failure("export.hidden");
  return scene::check_exportable(session.scene(), session.model);
}

val export_offer() {
  const scene::Session& session = page().session();
  const scene::Scene& scene = session.scene();
  val object = val::object();
  object.set("files", array_of(scene::export_files(scene), [](const scene::ExportFile& file) {
               val entry = val::object();
               entry.set("name", std::string(file.name));
               entry.set("group", std::string(file.group));
               entry.set("needsModel", file.needs_model);
               return entry;
             }));
  object.set("model", outcome(check_model(session).transform([&] {
               return val(text::tr("export.ready", ui::candidate_name(scene::Candidate::of(scene)),
                                   scene::prepared(scene)->training_rows.size()));
             })));
  object.set("classes", string_array(scene.data->classes));
  object.set("libsvmLabels", typed_array(data::libsvm_labels(scene.data->classes)));
  return object;
}

val export_file(const std::string& name) {
  const scene::Session& session = page().session();
  return outcome(scene::export_file(name, session.scene(), session.model).transform([](scene::Export file) {
    return hand_out({[file = std::move(file)]() mutable { return file.text.next_piece(); }});
  }));
}

val export_figure() {
  const scene::Session& session = page().session();
  return outcome(check_model(session).transform([&] {
    const auto figure = std::make_shared<ui::Figure>(page().shell().plot(), session.scene(), session.model.scores());
    return hand_out({[figure] { return figure->next_piece(); }});
  }));
}

val export_scene() {
  return hand_out({[writer = scene::SceneWriter(page().session().scene())]() mutable {
    return writer.next_piece().transform(
        [](const scene::Bytes& piece) { return std::string(piece.begin(), piece.end()); });
  }});
}

}  // namespace

EMSCRIPTEN_BINDINGS(exports) {
  emscripten::function("exportOffer", &export_offer);
  emscripten::function("exportFile", &export_file);
  emscripten::function("exportFigure", &export_figure);
  emscripten::function("exportScene", &export_scene);
  emscripten::class_<Pieces>("Pieces").smart_ptr<std::shared_ptr<Pieces>>("PiecesHandle").function("next", &next_piece);
}

}  // namespace bindings
