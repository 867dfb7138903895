#include "errand.h"

static cudaError_t graph_begin(icffi_stream stream, Scope *scope, Cause *cause) {
    TRY(enter_stream(stream, scope, cause));
    TRY(DRIVER(cause, cuStreamBeginCapture, stream, CU_STREAM_CAPTURE_MODE_RELAXED));
    const cudaError_t status = leave_scope(scope, cudaSuccess, cause);
    CUgraph empty = NULL;
    if (status != cudaSuccess && driver.cuStreamEndCapture(stream, &empty) == CUDA_SUCCESS) {
        driver.cuGraphDestroy(empty);
    }
    return status;
}

cudaError_t icffi_graph_begin(icffi_stream stream) {
    RETURN_ERRAND(graph_begin, stream);
}

static cudaError_t graph_end(icffi_stream stream, icffi_graph *graph, Scope *scope, Cause *cause) {
    CUgraph recorded = NULL;
    TRY(check_present("graph", (const void *)graph, cause));
    TRY(reach_stream(stream, scope, cause));
    TRY(DRIVER(cause, cuStreamEndCapture, stream, &recorded));
    CUgraphExec made = NULL;
    cudaError_t status = enter_stream(stream, scope, cause);
    if (status == cudaSuccess) {
        status = DRIVER(cause, cuGraphInstantiateWithFlags, &made, recorded, 0);
    }
    const CUresult destroyed = driver.cuGraphDestroy(recorded);
    TRY(status);
    status = leave_scope(scope, driver_status(cause, "cuGraphDestroy", destroyed), cause);
    if (status == cudaSuccess) {
        *graph = made;
    } else {
        driver.cuGraphExecDestroy(made);
    }
    return status;
}

cudaError_t icffi_graph_end(icffi_stream stream, icffi_graph *graph) {
    RETURN_ERRAND(graph_end, stream, graph);
}

static cudaError_t graph_launch(icffi_stream stream, icffi_graph graph, Scope *scope,
                                Cause *cause) {
    TRY(check_present("graph", graph, cause));
    TRY(enter_stream(stream, scope, cause));
    return DRIVER(cause, cuGraphLaunch, graph, stream);
}

cudaError_t icffi_graph_launch(icffi_stream stream, icffi_graph graph) {
    RETURN_ERRAND(graph_launch, stream, graph);
}

static cudaError_t graph_destroy(icffi_graph graph, Cause *cause) {
    if (!graph) {
        return cudaSuccess;
    }
    TRY(open_driver(cause));
    return DRIVER(cause, cuGraphExecDestroy, graph);
}

cudaError_t icffi_graph_destroy(icffi_graph graph) {
    Cause cause;
    return report(__func__, graph_destroy(graph, &cause), &cause);
}
