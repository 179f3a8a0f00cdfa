"""Runs a job of job.ts, read from standard input, with a native peer. Only its own calls are timed."""

import ctypes as c
import itertools
import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics.pairwise import pairwise_kernels

Array = NDArray[Any]
Settings = dict[str, Any]
KERNELS = {"linear": "linear", "polynomial": "poly", "rbf": "rbf"}


class Fitted(NamedTuple):
    train_seconds: float
    test_seconds: float
    predictions: list[int]
    support: Array  # training rows
    coefficients: Array  # in LIBSVM's layout: a row for each other class


def timed[Value](call: Callable[[], Value]) -> tuple[float, Value]:
    start = time.perf_counter()
    value = call()
    return time.perf_counter() - start, value


def struct(**fields: Any) -> type[c.Structure]:
    return type("Struct", (c.Structure,), {"_fields_": list(fields.items())})


INT, REAL, POINTER = c.c_int, c.c_double, c.c_void_p
Node = np.dtype([("index", "i4"), ("value", "f8")], align=True)
Problem = struct(l=INT, y=POINTER, x=POINTER)
Parameter = struct(
    svm_type=INT, kernel_type=INT, degree=INT, gamma=REAL, coef0=REAL, cache_size=REAL, eps=REAL, C=REAL,
    nr_weight=INT, weight_label=POINTER, weight=POINTER, nu=REAL, p=REAL, shrinking=INT, probability=INT,
)  # fmt: skip
ModelHead = struct(param=Parameter, nr_class=INT, l=INT, SV=POINTER, sv_coef=c.POINTER(c.POINTER(REAL)))
SILENCE = c.CFUNCTYPE(None, c.c_char_p)(lambda _: None)


def sparse_rows(x: Array) -> tuple[Array, Array]:
    """LIBSVM's nodes, without the zeros, and the address of each row's first."""
    rows, columns = np.nonzero(np.column_stack([x, np.ones(len(x))]))
    ends = columns == x.shape[1]
    nodes = np.zeros(len(rows), Node)
    nodes["index"] = np.where(ends, -1, columns + 1)
    nodes["value"][~ends] = x[rows[~ends], columns[~ends]]
    return nodes, nodes.ctypes.data + Node.itemsize * np.searchsorted(rows, np.arange(len(x)))


def libsvm(x: Array, y: Array, unseen: Array, s: Settings) -> Fitted:
    svm = c.CDLL(str(min(Path(sys.argv[2]).glob("libsvm.*"))))
    svm.svm_set_print_string_function(SILENCE)
    svm.svm_train.restype = c.POINTER(ModelHead)
    svm.svm_predict.restype = REAL
    (_nodes, starts), (_unseen_nodes, unseen_starts), labels = sparse_rows(x), sparse_rows(unseen), y.astype(float)
    problem = Problem(len(x), labels.ctypes.data, starts.ctypes.data)
    kernel = list(KERNELS).index(s["kernel"])
    parameter = Parameter(0, kernel, s["degree"], s["gamma"], s["coef0"], 200, s["tolerance"], s["C"], shrinking=1)
    train_seconds, model = timed(lambda: svm.svm_train(c.byref(problem), c.byref(parameter)))
    rows = [POINTER(int(start)) for start in unseen_starts]
    test_seconds, predictions = timed(lambda: [int(svm.svm_predict(model, row)) for row in rows])
    head = model.contents
    support = np.zeros(head.l, "i4")
    svm.svm_get_sv_indices(model, POINTER(support.ctypes.data))
    coefficients = np.array([head.sv_coef[k][: head.l] for k in range(head.nr_class - 1)])
    svm.svm_free_and_destroy_model(c.byref(model))
    return Fitted(train_seconds, test_seconds, predictions, support - 1, coefficients)


def intelex(x: Array, y: Array, unseen: Array, s: Settings) -> Fitted:
    from sklearnex.svm import SVC

    shape = {name: s[name] for name in ("C", "gamma", "degree", "coef0")}
    model = SVC(kernel=KERNELS[s["kernel"]], tol=s["tolerance"], **shape)
    train_seconds, _ = timed(lambda: model.fit(x, y))
    test_seconds, predictions = timed(lambda: model.predict(unseen).tolist() if len(unseen) else [])
    return Fitted(train_seconds, test_seconds, predictions, model.support_, model.dual_coef_)


def objectives(x: Array, y: Array, s: Settings, fitted: Fitted) -> list[float]:
    values, labels = [], y[fitted.support]
    shape = {name: s[name] for name in ("gamma", "degree", "coef0")}
    for first, second in itertools.combinations(range(y.max() + 1), 2):
        weights = fitted.coefficients[second - 1] * (labels == first) + fitted.coefficients[first] * (labels == second)
        rows, weights = fitted.support[weights != 0], weights[weights != 0]
        kernel = pairwise_kernels(x[rows], metric=KERNELS[s["kernel"]], filter_params=True, **shape)
        values.append(float(np.abs(weights).sum() - weights @ kernel @ weights / 2))
    return values


def main() -> None:
    peer = {"LIBSVM": libsvm, "intelex": intelex}[sys.argv[1]]
    job = json.load(sys.stdin)
    x, y = np.array(job["x"], float), np.array(job["y"])
    fits = [(x[fit["train"]], y[fit["train"]], x[fit["test"]], fit["settings"]) for fit in job["fits"]]
    peer(x[:40], y[:40], x[:1], fits[0][3])  # loads its libraries
    times: list[float] = []
    deadline = time.perf_counter() + job["repeats"]["milliseconds"] / 1000
    while not times or (len(times) < job["repeats"]["runs"] and time.perf_counter() < deadline):
        results = [peer(*fit) for fit in fits]
        times.append(sum(result.train_seconds * job["timesTraining"] + result.test_seconds for result in results))
    answer = {
        "milliseconds": 1000 * min(times),
        "objectives": [v for (rows, labels, _, s), r in zip(fits, results) for v in objectives(rows, labels, s, r)],
        "predictions": [label for result in results for label in result.predictions],
    }
    json.dump(answer, sys.stdout)


main()
