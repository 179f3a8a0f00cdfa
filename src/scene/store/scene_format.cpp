#include "scene/store/scene_format.hpp"

#include <algorithm>
#include <utility>

namespace scene {

// Static, not in an unnamed namespace, so that the templates in bytes.hpp find them through Archive.
// NOLINTBEGIN(misc-use-anonymous-namespace)
static void transfer(Archive& archive, PickedPair& pair) { transfer_all(archive, pair.i, pair.j); }

static void transfer(Archive& archive, svm::ClassPair& pair) { transfer_all(archive, pair.negative, pair.positive); }

static void transfer(Archive& archive, FeaturePair& pair) { transfer_all(archive, pair[0], pair[1]); }

static void transfer(Archive& archive, OwnLine& line) {
  archive.column(line.ends);
  transfer(archive, line.scale);
}

static void transfer(Archive& archive, data::Recipe& recipe) {
  transfer_all(archive, recipe.shape, recipe.size, recipe.noise, recipe.seed);
  archive.require(recipe.shape <= data::Shape::paper && recipe.size <= data::limits::rows &&
                  recipe.noise <= data::most_noise);
}

static void transfer(Archive& archive, svm::Samples& samples) {
  std::size_t rows = samples.size();
  std::size_t features = samples.x.features();
  transfer_all(archive, rows, features);
  const bool within_limits = features > 0 && data::check_size(rows, features).has_value();
  if (!archive.require(within_limits &&
                       (!archive.reading() || std::max<std::size_t>(rows, 1) * features / 8 <= archive.bytes_left())))
    return;

  std::vector<double> coordinates(archive.reading() ? rows * features : 0);
  std::vector<double> column(rows);
  archive.leave_gap();  // SceneWriter fills it
  for (std::size_t k = 0; k < features && archive.reading(); ++k) {
    archive.column(column);
    for (std::size_t i = 0; i < rows; ++i) coordinates[(i * features) + k] = column[i];
  }
  std::vector<std::uint64_t> labels(samples.labels.begin(), samples.labels.end());
  labels.resize(rows);
  archive.packed(labels);
  if (archive.reading()) samples = {.x = {features, std::move(coordinates)}, .labels = {labels.begin(), labels.end()}};
}

static void transfer(Archive& archive, std::shared_ptr<const data::Dataset>& shared) {
  data::Dataset data = archive.reading() ? data::Dataset{} : *shared;
  transfer_all(archive, data.classes, data.features, data.samples);
  if (archive.reading()) shared = std::make_shared<const data::Dataset>(std::move(data));
}

static void transfer(Archive& archive, data::Dot& dot) {
  archive.byte(dot.x);
  archive.byte(dot.y);
}

static void transfer(Archive& archive, AddedDrawing& added) { transfer_all(archive, added.digit, added.drawing); }

static void transfer(Archive& archive, svm::Kernel& kernel) {
  transfer_all(archive, kernel.kind, kernel.gamma, kernel.degree, kernel.coef0);
}
// NOLINTEND(misc-use-anonymous-namespace)

namespace {

/// The one table that both writes and reads a scene. A number keeps its meaning for good; new fields go at the end.
void each_field(Scene& scene, const Scene& usual, auto field) {
  field(1, scene.data, usual.data);
  field(2, scene.recipe, usual.recipe);
  field(3, scene.kernel.kind, usual.kernel.kind);
  field(4, scene.kernel.gamma, usual.kernel.gamma);
  field(5, scene.kernel.degree, usual.kernel.degree);
  field(6, scene.kernel.coef0, usual.kernel.coef0);
  field(7, scene.cost, usual.cost);
  field(8, scene.balanced, usual.balanced);
  field(9, scene.class_weights, usual.class_weights);
  field(10, scene.viewing.view, usual.viewing.view);
  field(11, scene.viewing.slack, usual.viewing.slack);
  field(12, scene.viewing.alpha_labels, usual.viewing.alpha_labels);
  field(13, scene.viewing.table, usual.viewing.table);
  field(14, scene.viewing.lens, usual.viewing.lens);
  field(15, scene.viewing.step, usual.viewing.step);
  field(16, scene.viewing.phase, usual.viewing.phase);
  field(17, scene.stepping.rule, usual.stepping.rule);
  field(18, scene.stepping.by_hand, usual.stepping.by_hand);
  field(19, scene.stepping.seed, usual.stepping.seed);
  field(20, scene.stepping.tolerance, usual.stepping.tolerance);
  field(21, scene.stepping.picks, usual.stepping.picks);
  field(22, scene.stepping.finish, usual.stepping.finish);
  field(23, scene.own_line, usual.own_line);
  field(30, scene.preparation.test_file_rows, usual.preparation.test_file_rows);
  field(31, scene.preparation.test_percent, usual.preparation.test_percent);
  field(32, scene.preparation.split_seed, usual.preparation.split_seed);
  field(33, scene.preparation.features, usual.preparation.features);
  field(34, scene.preparation.standardise, usual.preparation.standardise);
  field(35, scene.open_pair, usual.open_pair);
  field(36, scene.viewing.regions, usual.viewing.regions);
  field(40, scene.viewing.tuning.search, usual.viewing.tuning.search);
  field(41, scene.viewing.tuning.swept, usual.viewing.tuning.swept);
  field(42, scene.viewing.tuning.folds, usual.viewing.tuning.folds);
  field(50, scene.digits.setup.source, usual.digits.setup.source);
  field(51, scene.digits.setup.contest, usual.digits.setup.contest);
  field(52, scene.digits.setup.positive, usual.digits.setup.positive);
  field(53, scene.digits.setup.negative, usual.digits.setup.negative);
  field(54, scene.digits.setup.per_digit, usual.digits.setup.per_digit);
  field(55, scene.digits.setup.kernel, usual.digits.setup.kernel);
  field(56, scene.digits.setup.cost, usual.digits.setup.cost);
  field(57, scene.digits.setup.added, usual.digits.setup.added);
  field(58, scene.digits.drawing, usual.digits.drawing);
  field(59, scene.digits.specimen, usual.digits.specimen);
}

Bytes column_bytes(const svm::Points& x, std::size_t feature, std::size_t rows) {
  std::vector<double> column(rows);
  for (std::size_t i = 0; i < rows; ++i) column[i] = x[i][feature];
  Archive archive;
  archive.column(column);
  return archive.written();
}

}  // namespace

SceneWriter::SceneWriter(const Scene& scene) {
  Scene stored = scene;
  if (stored.recipe) stored.data.reset();
  if (stored.data) x_ = stored.data->samples.x;
  auto kind = std::to_underlying(Kind::scene);
  frame_.byte(kind);
  each_field(stored, Scene{}, [&](std::size_t number, auto& value, const auto& usual) {
    if (value != usual) transfer_all(frame_, number, value);
  });
}

std::optional<Bytes> SceneWriter::next_piece() {
  const std::size_t k = pieces_written_++;
  const Bytes& frame = frame_.written();
  const auto gap = frame.begin() + static_cast<std::ptrdiff_t>(frame_.gap());
  if (k > x_.features() + 2) return std::nullopt;
  if (k == x_.features() + 2) return seal_end(hash_);
  Bytes piece;
  if (k == 0) {
    piece.assign(frame.begin(), gap);
  } else if (k > x_.features()) {
    piece.assign(gap, frame.end());
  } else {
    piece = column_bytes(x_, k - 1, x_.size());
  }
  hash_ = fingerprint(piece, hash_);
  return piece;
}

Bytes write_scene(const Scene& scene) {
  Bytes whole;
  SceneWriter writer(scene);
  while (const std::optional<Bytes> piece = writer.next_piece())
    whole.insert(whole.end(), piece->begin(), piece->end());
  return whole;
}

/// Each value takes at least a bit, and a column is at least as wide as its first values make it.
std::size_t least_scene_bytes(const Scene& scene) {
  constexpr std::size_t sampled = 32;
  constexpr std::size_t most_sampled_features = 100;
  constexpr std::size_t column_head = 2;
  if (scene.recipe) return 0;
  const svm::Points& x = scene.data->samples.x;
  std::size_t sample_bytes = 0;
  for (std::size_t k = 0; k < std::min(x.features(), most_sampled_features) && x.size() >= sampled; ++k) {
    sample_bytes += column_bytes(x, k, sampled).size() - column_head;
  }
  return std::max(x.size() * x.features() / 8, x.size() / sampled * sample_bytes);
}

text::Result<Scene> read_scene(std::span<const std::uint8_t> bytes) {
  const auto body = unseal(Kind::scene, bytes);
  if (!body) return std::unexpected(body.error());
  Archive archive(*body);
  Scene scene;
  for (std::size_t last = 0, wanted = 0; archive.bytes_left() > 0; last = wanted) {
    transfer(archive, wanted);
    if (!archive.require(wanted > last)) break;
    bool known = false;
    each_field(scene, scene, [&](std::size_t number, auto& value, const auto&) {
      if (number != wanted) return;
      transfer(archive, value);
      known = true;
    });
    archive.require_known(known);
  }
  if (archive.failed()) return text::failure(archive.fault());
  if (scene.recipe) scene.data = std::make_shared<const data::Dataset>(data::make_example(*scene.recipe));
  return check_scene(scene).transform([&] { return scene; });
}

}  // namespace scene
