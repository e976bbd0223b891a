# Run by the installation: makes the manual pages from --help, the list of licences and the changelog.
set(source ${CMAKE_CURRENT_LIST_DIR}/..)
file(REMOVE_RECURSE ${work})
file(MAKE_DIRECTORY ${work})
set(ENV{QT_QPA_PLATFORM} offscreen)
set(ENV{LANGUAGE} en)
set(ENV{LC_ALL} C.UTF-8)
set(ENV{XDG_CONFIG_HOME} ${work}) # Not the language setting of whoever installs.

function(install_packed name folder)
    execute_process(COMMAND gzip -9n ${work}/${name} COMMAND_ERROR_IS_FATAL ANY)
    file(INSTALL ${work}/${name}.gz DESTINATION ${CMAKE_INSTALL_PREFIX}/${folder})
    set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} PARENT_SCOPE)
endfunction()

macro(install_manual page program help summary)
    execute_process(
        COMMAND ${CMAKE_COMMAND} -E env "PATH=${programs}:$ENV{PATH}"
                help2man --no-info --name=${summary} --help-option=${help} --version-string=${version} --source=Sluice ${program}
        OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    string(TOUPPER ${page} title)
    string(REGEX REPLACE "\n\\.TH [^ ]+" "\n.TH ${title}" text "${text}")
    string(REGEX REPLACE "\\.SH NAME\n[^ ]+" ".SH NAME\n${page}" text "${text}")
    file(WRITE ${work}/${page}.1 "${text}")
    install_packed(${page}.1 ${manuals})
endmacro()

install_manual(sluice sluice --help "load XML, CSV and JSON into tables, in a window")
install_manual(sluice-cli sluice-cli --help "load XML, CSV and JSON into tables, on the command line")
execute_process(COMMAND ${programs}/sluice-cli --help OUTPUT_VARIABLE overview COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n  [a-z]+  +[^\n]+" commands "${overview}")
foreach(line ${commands})
    string(REGEX MATCH "([a-z]+) +(.+)" line "${line}")
    install_manual(sluice-cli-${CMAKE_MATCH_1} sluice-cli "${CMAKE_MATCH_1} --help" "${CMAKE_MATCH_2}")
endforeach()

file(READ ${source}/LICENSE own)
file(READ ${CMAKE_CURRENT_LIST_DIR}/third_party.txt others)
file(WRITE ${work}/copyright "${own}\n${others}")
file(INSTALL ${work}/copyright DESTINATION ${CMAKE_INSTALL_PREFIX}/${documents})
file(INSTALL ${swagger}/NOTICE ${swagger}/swagger-ui-bundle.js.LICENSE.txt
     DESTINATION ${CMAKE_INSTALL_PREFIX}/${documents}/licences/swagger-ui)
# The libraries whose code is in the programs themselves.
foreach(package libpugixml-dev libvalijson-dev nlohmann-json3-dev rapidjson-dev libhwy-dev)
    file(INSTALL /usr/share/doc/${package}/copyright OPTIONAL FOLLOW_SYMLINK_CHAIN
         DESTINATION ${CMAKE_INSTALL_PREFIX}/${documents}/licences/${package})
endforeach()

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${work}/changelog "sluice (${version}) stable; urgency=medium\n\n  * See CHANGELOG.md.\n\n -- ${contact}  ${now}\n")
install_packed(changelog ${documents})
file(REMOVE_RECURSE ${work}) # After sudo, whoever owns the build could not remove it.
