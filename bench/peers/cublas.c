#include "peers.h"
#include "trial.h"

#include <cublas_v2.h>

/* What cuBLAS's manual recommends for an H100. Without it, a captured call allocates. */
enum { WORKSPACE_BYTES = 32 << 20 };

/* The benchmark has one stream. */
static cublasHandle_t handle_for(const Work *work, cublasPointerMode_t scalars) {
    static cublasHandle_t handles[CUBLAS_POINTER_MODE_DEVICE + 1];
    if (!handles[scalars]) {
        void *workspace = NULL;
        MUST(cudaMalloc(&workspace, WORKSPACE_BYTES));
        MUST(cublasCreate(&handles[scalars]));
        MUST(cublasSetStream(handles[scalars], work->p.stream));
        MUST(cublasSetWorkspace(handles[scalars], workspace, WORKSPACE_BYTES));
        MUST(cublasSetPointerMode(handles[scalars], scalars));
    }
    return handles[scalars];
}

static void *buffer(const Work *work, int index) {
    return work->values[index].buffer.ptr;
}

/* Also that of a result: cuBLAS rounds a half type's sum to that type. */
static cudaDataType data_type(const Work *work) {
    static const cudaDataType types[] = {[ICFFI_TYPE_F16] = CUDA_R_16F,
                                         [ICFFI_TYPE_BF16] = CUDA_R_16BF,
                                         [ICFFI_TYPE_F32] = CUDA_R_32F,
                                         [ICFFI_TYPE_F64] = CUDA_R_64F};
    return types[work->type];
}

static cudaDataType execution_type(const Work *work) {
    return work->type == ICFFI_TYPE_F64 ? CUDA_R_64F : CUDA_R_32F;
}

static int status_of(cublasStatus_t status) {
    return status == CUBLAS_STATUS_NOT_SUPPORTED ? NOT_OFFERED : (int)status;
}

/* Gives only the index, which would not fit a half type's output. */
int cublas_absmax(const Work *work) {
    return status_of(cublasIamaxEx(handle_for(work, CUBLAS_POINTER_MODE_DEVICE), length(work),
                                   buffer(work, 0), data_type(work), 1, work->scratch.ptr));
}

int cublas_norm2(const Work *work) {
    return status_of(cublasNrm2Ex(handle_for(work, CUBLAS_POINTER_MODE_DEVICE), length(work),
                                  buffer(work, 0), data_type(work), 1, buffer(work, 1),
                                  data_type(work), execution_type(work)));
}

int cublas_dot(const Work *work) {
    return status_of(cublasDotEx(handle_for(work, CUBLAS_POINTER_MODE_DEVICE), length(work),
                                 buffer(work, 0), data_type(work), 1, buffer(work, 1),
                                 data_type(work), 1, buffer(work, 2), data_type(work),
                                 execution_type(work)));
}

int cublas_saxpy(const Work *work) {
    return status_of(cublasSaxpy(handle_for(work, CUBLAS_POINTER_MODE_HOST), length(work),
                                 &work->values[2].f32, buffer(work, 0), 1, buffer(work, 1), 1));
}

int cublas_daxpy(const Work *work) {
    return status_of(cublasDaxpy(handle_for(work, CUBLAS_POINTER_MODE_HOST), length(work),
                                 &work->values[2].f64, buffer(work, 0), 1, buffer(work, 1), 1));
}

/* Of the library that is loaded, which may be PyTorch's copy. */
Version cublas_version(void) {
    Version version = {0};
    MUST(cublasGetProperty(MAJOR_VERSION, &version.major));
    MUST(cublasGetProperty(MINOR_VERSION, &version.minor));
    return version;
}
