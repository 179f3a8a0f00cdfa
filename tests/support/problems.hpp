// Problems to test with, and checks of a solution that share no code with the solver.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "svm/random.hpp"
#include "svm/training.hpp"

namespace support {

using svm::KernelKind;

constexpr auto all_kernels = {KernelKind::linear, KernelKind::rbf, KernelKind::polynomial, KernelKind::sigmoid};
constexpr auto all_rules = {svm::Rule::second_order, svm::Rule::max_violation, svm::Rule::platt, svm::Rule::textbook,
                            svm::Rule::simplified};

/// Equal within `tolerance` × (1 + the size of the value).
inline doctest::Approx near(double value, double tolerance = 1e-9) { return doctest::Approx(value).epsilon(tolerance); }

/// Each row is the features, then the class: −1 or +1.
svm::Samples samples_of(const std::vector<std::vector<double>>& rows);
/// Two overlapping classes with a curved boundary.
svm::Samples random_samples(svm::Random& random, std::size_t count, std::size_t features);

svm::Settings settings_of(const svm::Kernel& kernel, double cost, double tolerance = 1e-9);
svm::Problem problem_of(const svm::Samples& samples, const svm::Settings& settings);
svm::Solution solve(const svm::Samples& samples, const svm::Settings& settings);

double plain_kernel(const svm::Kernel& kernel, svm::Point x, svm::Point z);
/// Σ αy K at each training point.
std::vector<double> plain_sums(const svm::Problem& problem, const std::vector<double>& alphas);
double plain_objective(const svm::Problem& problem, const std::vector<double>& alphas);
double plain_violation(const svm::Problem& problem, const std::vector<double>& alphas);
void check_feasible(const svm::Problem& problem, const std::vector<double>& alphas);

/// The folder in TEXTBOOK_DATA, or "" without it.
std::string textbook_folder();
/// One of its files of two features and a label.
svm::Samples textbook_samples(const std::string& name);

}  // namespace support
