// Holds the solver against the real svm-train, which the set-up installs.
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "support/problems.hpp"

using namespace support;

namespace {

struct Reference {
  double objective = 0;
  double b = 0;
};

Reference train_with_libsvm(const svm::Samples& samples, const svm::Settings& settings) {
  const std::string stem = std::filesystem::temp_directory_path() / ("smo-" + std::to_string(std::random_device()()));
  std::ofstream input(stem);
  input.precision(17);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    input << (samples.labels[i] == 1 ? "+1" : "-1");
    for (std::size_t k = 0; k < samples.x.features(); ++k) input << ' ' << k + 1 << ':' << samples.x[i][k];
    input << '\n';
  }
  input.close();

  const svm::Kernel& kernel = settings.kernel;
  std::ostringstream command;
  command.precision(17);
  command << "svm-train -e 1e-7 -t " << std::array{0, 2, 1, 3}[static_cast<std::size_t>(kernel.kind)] << " -c "
          << settings.cost << " -g " << kernel.gamma << " -d " << kernel.degree << " -r " << kernel.coef0 << " -w-1 "
          << settings.class_weights[0] << " -w1 " << settings.class_weights[1] << " '" << stem << "' '" << stem
          << ".model' > '" << stem << ".log' 2>&1";
  REQUIRE(std::system(command.str().c_str()) == 0);

  Reference reference;
  std::ifstream log(stem + ".log");
  std::string equals;
  for (std::string word; log >> word;) {
    if (word == "obj") log >> equals >> reference.objective;
    if (word == "rho") log >> equals >> reference.b;
  }
  for (const char* ending : {"", ".model", ".log"}) std::filesystem::remove(stem + ending);
  return {.objective = -reference.objective, .b = -reference.b};
}

}  // namespace

TEST_CASE("random problems have LIBSVM's optimum, for every kernel") {
  svm::Random random(2024);
  for (const KernelKind kind : all_kernels) {
    for (const auto& [count, features] : {std::pair{12, 1}, {60, 2}, {200, 5}, {600, 2}, {400, 20}}) {
      const svm::Samples samples = random_samples(random, count, features);
      // Sigmoid is kept where the problem is concave enough to have one optimum.
      const bool sigmoid = kind == KernelKind::sigmoid;
      const svm::Kernel kernel{.kind = kind,
                               .gamma = (sigmoid ? 0.03 : random.uniform(0.2, 1)) / features,
                               .degree = 2 + static_cast<int>(random.below(2)),
                               .coef0 = sigmoid ? -0.5 : 1};
      svm::Settings settings = settings_of(kernel, std::pow(10, random.uniform(-1, 1)));
      settings.class_weights = {1, random.uniform(0.5, 2)};
      const Reference reference = train_with_libsvm(samples, settings);
      for (const double tolerance : {1e-3, 1e-8}) {
        INFO("kernel ", static_cast<int>(kind), ", ", count, " rows, tolerance ", tolerance);
        settings.options.tolerance = tolerance;
        const svm::Solution solution = solve(samples, settings);
        CHECK(solution.status == svm::Status::converged);
        CHECK(solution.dual == near(reference.objective, 1e-5));
        // LIBSVM keeps its kernel in single precision, which costs b its fifth digit.
        if (tolerance < 1e-6) CHECK(solution.model.b() == near(reference.b, 5e-4));
        CHECK(plain_violation(problem_of(samples, settings), solution.alphas) <= tolerance);
      }
    }
  }
}
