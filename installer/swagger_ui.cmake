# The API console is Swagger UI, which is built into the program. Its package is only unpacked, and none of it is run.
set(swagger_version 5.36.0)
string(CONCAT swagger_sha512 2edebf29bd205e62dd89a6cb86fb28e157493fd57ba89581d33874833797515d
                             fe08c393ccc9afa494525cdec40237f08b1c26a22f5ecc36cb1e27b10bb940f4)
set(swagger_folder ${PROJECT_BINARY_DIR}/swagger-ui-${swagger_version})
if(NOT SLUICE_SWAGGER_UI_DIR)
    set(SLUICE_SWAGGER_UI_DIR ${swagger_folder}/package)
endif()

if(NOT EXISTS ${SLUICE_SWAGGER_UI_DIR}/swagger-ui.css)
    file(MAKE_DIRECTORY ${swagger_folder})
    execute_process(COMMAND npm pack --silent swagger-ui-dist@${swagger_version} WORKING_DIRECTORY ${swagger_folder}
                    OUTPUT_QUIET RESULT_VARIABLE swagger_status)
    if(NOT swagger_status EQUAL 0)
        message(FATAL_ERROR "npm could not fetch swagger-ui-dist. Set SLUICE_SWAGGER_UI_DIR to a copy of it.")
    endif()
    set(swagger_archive ${swagger_folder}/swagger-ui-dist-${swagger_version}.tgz)
    file(SHA512 ${swagger_archive} swagger_found)
    if(NOT swagger_found STREQUAL swagger_sha512)
        message(FATAL_ERROR "${swagger_archive} does not have the expected checksum.")
    endif()
    file(ARCHIVE_EXTRACT INPUT ${swagger_archive} DESTINATION ${swagger_folder})
endif()
